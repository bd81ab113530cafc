import { basename } from 'node:path';
import { bestContenders, settingsOf } from '../../catalog/contender.ts';
import type { Problem } from '../../contracts/problem.ts';
import { InputError, located } from '../../core/errors.ts';
import { printable } from '../../core/markup.ts';
import { parseDuration, parseMemory } from '../../core/quantities.ts';
import { shellWords } from '../../core/shell.ts';
import type { Instance } from '../../experiment/instances.ts';
import { type Job, requestFor } from '../../pipeline/job.ts';
import { type Panel, sheetOf } from '../../report/sheet.ts';
import type { Limits } from '../../results/manifest.ts';
import { DEFAULT_LIMITS } from '../../results/manifest.ts';
import { isFault } from '../../results/record.ts';
import type { DeclaredSolver } from '../../solvers/external/declared.ts';
import { withWorkers } from '../../supervision/pool.ts';
import { requireInstalled, runOnce, type SingleRun } from '../../workflows/single-run.ts';
import { answerAsJson, answerAsText } from '../answers.ts';
import type { Flags } from '../flags.ts';
import { joinInstances, openProblem } from '../inputs.ts';
import { EXIT, exitOnInterrupt, outputFile, print, tell } from '../terminal.ts';

type SolveArguments = Flags<'solve'> & { readonly problem: string; readonly inputs: readonly string[] };

const MAX_PANELS = 2000;

export async function solve(args: SolveArguments): Promise<void> {
  const declared = declaredBy(args);
  const { catalog, extensions, problem, read } = await openProblem(args, declared);
  const wish = { encoding: args.encoding, solver: declared[0]?.name ?? args.solver, options: args.option };
  const contenders = bestContenders(catalog, problem, wish);
  const limits = limitsOf(args);
  if (args.svg && !problem.picture)
    throw new InputError(`--svg needs a picture, and ${problem.name} has none`);
  const [writeSheet, writeSaved] = [args.svg, args.save].map((path) => (path ? outputFile(path) : undefined));
  const instances = read(args.inputs);
  await requireInstalled(contenders[0]!);

  const job = jobOf(args);
  const panels: Panel[] = [];
  const saved: string[] = [];
  exitOnInterrupt();
  await withWorkers(extensions, limits, async (pool) => {
    for (const [index, instance] of instances.entries()) {
      const run = await runOnce(contenders, instance, job, (contender, each) =>
        pool.run(settingsOf(contender), requestFor(contender, each)),
      );
      print(
        args.json
          ? answerAsJson(problem, instance, run, job)
          : (index > 0 ? '\n' : '') + answerAsText(problem, instance, run, job),
      );
      if (isFault(run.outcome)) process.exitCode = EXIT.fault;
      if (writeSheet) panels.push(...panelsOf(problem, instance, run, MAX_PANELS + 1 - panels.length));
      if (writeSaved) saved.push(problem.save?.(instance.value, run.solutions[0]) ?? instance.text);
    }
  });
  writeSaved?.(joinInstances(saved));
  writeSheet?.(sheetOf(panels.slice(0, MAX_PANELS)));
  if (panels.length > MAX_PANELS) tell(`The sheet holds only the first ${MAX_PANELS} drawings.`);
}

function declaredBy({ solver, 'solver-command': line }: SolveArguments): DeclaredSolver[] {
  if (line === undefined) return [];
  const command = shellWords(line);
  return [
    { name: solver ?? `${basename(command[0]!).replace(/\W/g, '')}-command`, command, cwd: process.cwd() },
  ];
}

function limitsOf({ timeout, memory }: SolveArguments): Limits {
  return {
    timeout_ms:
      timeout === undefined
        ? DEFAULT_LIMITS.timeout_ms
        : located({ file: '--timeout' }, () => parseDuration(timeout)),
    memory_mb:
      memory === undefined
        ? DEFAULT_LIMITS.memory_mb
        : located({ file: '--memory' }, () => parseMemory(memory)),
  };
}

function jobOf(args: SolveArguments): Omit<Job, 'text'> {
  return {
    task: args.task ?? (args.all ? 'count' : 'first'),
    shuffle: { number: args.shuffle ?? 0, seed: args.seed ?? 1 },
    keep: args.all ? 'all' : 'first',
    keepSpurious: args['show-spurious'],
  };
}

function panelsOf(
  problem: Problem,
  instance: Instance,
  { solutions, outcome }: SingleRun,
  room: number,
): Panel[] {
  const name = printable(instance.name);
  const shown = solutions.length > 0 ? solutions : [undefined];
  return shown.slice(0, room).map((solution, index) => ({
    caption:
      solution === undefined
        ? `${name}: ${outcome.status}`
        : shown.length > 1
          ? `${name} (${index + 1})`
          : name,
    picture: problem.picture!(instance.value, solution),
  }));
}
