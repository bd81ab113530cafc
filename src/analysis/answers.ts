import { SOLUTION_LIMIT } from '../contracts/solver.ts';
import { counted } from '../core/lines.ts';
import { groupBy } from '../core/lists.ts';
import { isSolved, type RunRecord } from '../results/record.ts';
import type { Analysis } from './analysis.ts';
import { decisiveRun, type Entrant, solved } from './attempts.ts';
import type { Match } from './matching.ts';

/** An instance on which two folders cannot both be right. */
export interface ChangedAnswer {
  /** Its name in the first folder. */
  readonly instance: string;
  readonly a: string;
  readonly b: string;
}

/** `instances` holds positions in the two manifests. A timeout or a crash is no answer, so it changes none. */
export function changedAnswers(
  folders: Match<Analysis>,
  instances: readonly Match<number>[],
  contenders: readonly Match<Entrant>[],
): ChangedAnswer[] {
  const variantsA = variantsOf(folders.a);
  const variantsB = variantsOf(folders.b);
  const alike = contenders.filter(({ a, b }) => variantOf(folders.a, a) === variantOf(folders.b, b));
  return instances.flatMap((position) => {
    const clashes = [
      ...[...variantsA].map(([variant, group]) =>
        contradiction(answersOf(group, position.a), answersOf(variantsB.get(variant) ?? [], position.b)),
      ),
      ...alike.map((contender) => turnedWrong(contender, position)),
    ];
    const clash = clashes.find((candidate) => candidate !== undefined);
    if (!clash) return [];
    return { instance: folders.a.manifest.instances[position.a]!.name, a: tell(clash.a), b: tell(clash.b) };
  });
}

/** The options that change the puzzle, as one string. */
function variantOf({ manifest }: Analysis, { options }: Entrant): string {
  return JSON.stringify(manifest.config.problem_options.toSorted().map((name) => [name, options[name]]));
}

function variantsOf(analysis: Analysis): Map<string, Entrant[]> {
  return groupBy(analysis.contenders, (contender) => variantOf(analysis, contender));
}

/** A run for each different answer that these contenders gave. */
function answersOf(contenders: readonly Entrant[], position: number): Map<string, RunRecord> {
  const runs = contenders.flatMap(({ attempts }) => attempts[position]?.runs.filter(isSolved) ?? []);
  return new Map(runs.map((run) => [`${fewest(run)} ${most(run)}`, run]));
}

function contradiction(a: Map<string, RunRecord>, b: Map<string, RunRecord>): Match<RunRecord> | undefined {
  for (const [answerA, runA] of a) {
    for (const [answerB, runB] of b) {
      const inBoth = b.has(answerA) && a.has(answerB);
      if (!inBoth && (fewest(runA) > most(runB) || fewest(runB) > most(runA))) return { a: runA, b: runB };
    }
  }
  return undefined;
}

function turnedWrong(contender: Match<Entrant>, position: Match<number>): Match<RunRecord> | undefined {
  const a = contender.a.attempts[position.a];
  const b = contender.b.attempts[position.b];
  if (!a || !b || !((a.status === 'wrong' && solved(b)) || (b.status === 'wrong' && solved(a))))
    return undefined;
  return { a: decisiveRun(a), b: decisiveRun(b) };
}

function fewest({ status, solutions }: RunRecord): number {
  return status === 'unsat' ? 0 : Math.max(1, solutions ?? 1);
}

/** A run that stopped at its task's limit leaves open how many more solutions there are. */
function most(run: RunRecord): number {
  return fewest(run) < SOLUTION_LIMIT[run.task] ? fewest(run) : Infinity;
}

function tell(run: RunRecord): string {
  if (run.status === 'wrong') return `a wrong answer from ${run.label}`;
  return `${most(run) === Infinity ? 'at least ' : ''}${counted(fewest(run), 'solution')} from ${run.label}`;
}
