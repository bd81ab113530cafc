import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Effort, ProcessUsage, Search } from '../../contracts/solver.ts';
import { WrongAnswer } from '../../core/errors.ts';
import { sumOf } from '../../core/lists.ts';
import { dimacsClauses } from '../../models/cnf/dimacs.ts';
import { type CnfModel, falsifiedClause } from '../../models/cnf/model.ts';
import { type Assignment, holds, type Literal } from '../../models/variables.ts';
import { inScratchFolder, launch } from '../../programs/launch.ts';
import { blockingClause, judgeCandidate } from '../sat/candidates.ts';
import { assignmentOf, competitionClaim, resultFileClaim } from './sat-output.ts';

type Counter = 'nodes' | 'conflicts' | 'propagations';

export interface DimacsProgram {
  readonly name: string;
  /** `{cnf}` stands for the formula's file. With `{result}` the answer is read from that file, as MiniSat's is. */
  readonly command: readonly string[];
  readonly cwd?: string;
  /** Patterns whose last match holds the counter in its first group. */
  readonly counters: Readonly<Partial<Record<Counter, RegExp>>>;
  /** Whether it prints no line for a counter that is 0. */
  readonly omitsZeros?: boolean;
}

interface Round {
  readonly candidate: Assignment | undefined;
  readonly usage: ProcessUsage;
  readonly counters: Readonly<Record<Counter, number | undefined>>;
}

/** A program cannot keep its state, so each loop cut and each further solution costs a new launch. */
export function solveInRounds(
  program: DimacsProgram,
  model: CnfModel,
  search: Search<Assignment>,
): Promise<Effort> {
  return inScratchFolder(async (folder) => {
    const rounds: Omit<Round, 'candidate'>[] = [];
    const added: (readonly Literal[])[] = [];
    let clauses = dimacsClauses(model.literals);
    for (;;) {
      const dimacs = `p cnf ${model.variables} ${model.clauseCount + added.length}\n${clauses}`;
      const { candidate, ...cost } = await runRound(program, dimacs, model.variables, folder);
      rounds.push(cost);
      if (!candidate) break;
      const broken =
        falsifiedClause(model, candidate) ??
        added.find((clause) => !clause.some((literal) => holds(candidate, literal)));
      if (broken) throw new WrongAnswer(`${program.name}'s model breaks the clause ${abridged(broken)}`);

      const step = judgeCandidate(model, candidate, search);
      if (step === 'stop') break;
      for (const clause of step === 'block' ? [blockingClause(model, candidate)] : step.cuts) {
        added.push(clause);
        clauses += dimacsClauses(Int32Array.from([...clause, 0]));
      }
    }
    return effortOf(rounds);
  });
}

async function runRound(
  program: DimacsProgram,
  dimacs: string,
  variables: number,
  folder: string,
): Promise<Round> {
  const [formulaFile, resultFile] = [join(folder, 'formula.cnf'), join(folder, 'result.txt')];
  writeFileSync(formulaFile, dimacs);
  rmSync(resultFile, { force: true });
  const command = program.command.map((word) =>
    word.replace(/\{(cnf|result)\}/g, (_, which) => (which === 'cnf' ? formulaFile : resultFile)),
  );
  const exit = await launch(command, { folder, cwd: program.cwd, answerBytes: 16 * variables });
  const claim = program.command.some((word) => word.includes('{result}'))
    ? resultFileClaim(existsSync(resultFile) ? readFileSync(resultFile, 'utf8') : '')
    : competitionClaim(exit.stdout);
  const counter = (pattern: RegExp | undefined): number | undefined => {
    const digits = pattern && [...exit.stdout.matchAll(pattern)].at(-1)?.[1];
    if (digits !== undefined) return Number(digits);
    return program.omitsZeros ? 0 : undefined;
  };
  const { nodes, conflicts, propagations } = program.counters;
  return {
    candidate: assignmentOf(program.name, claim, exit, variables),
    usage: exit.usage(),
    counters: { nodes: counter(nodes), conflicts: counter(conflicts), propagations: counter(propagations) },
  };
}

function effortOf(rounds: readonly Omit<Round, 'candidate'>[]): Effort {
  const total = (values: readonly (number | undefined)[]): number | undefined =>
    values.includes(undefined) ? undefined : sumOf(values, (value) => value!);
  const peaks = rounds.flatMap(({ usage }) => usage.peakRssMb ?? []);
  return {
    nodes: total(rounds.map(({ counters }) => counters.nodes)),
    conflicts: total(rounds.map(({ counters }) => counters.conflicts)),
    propagations: total(rounds.map(({ counters }) => counters.propagations)),
    rounds: rounds.length,
    process: {
      wallMs: sumOf(rounds, ({ usage }) => usage.wallMs),
      cpuMs: total(rounds.map(({ usage }) => usage.cpuMs)),
      peakRssMb: peaks.length > 0 ? peaks.reduce((a, b) => Math.max(a, b)) : undefined,
    },
  };
}

function abridged(clause: readonly Literal[]): string {
  return `(${clause.slice(0, 8).join(' ')}${clause.length > 8 ? ' ...' : ''})`;
}
