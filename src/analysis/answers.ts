import type { Sense } from '../contracts/problem.ts';
import { SOLUTION_LIMIT } from '../contracts/solver.ts';
import { counted } from '../core/lines.ts';
import { groupBy } from '../core/lists.ts';
import { isSolved, type RunRecord } from '../results/record.ts';
import type { Analysis } from './analysis.ts';
import { decisiveRun, type Entrant, solved } from './attempts.ts';
import { problemSettingsOf } from './leagues.ts';
import type { Match } from './matching.ts';
import { directionOf } from './readings.ts';
import { formatObjective } from './wording.ts';

/** An instance on which two folders cannot both be right. */
export interface ChangedAnswer {
  /** Its name in the first folder. */
  readonly instance: string;
  readonly a: string;
  readonly b: string;
}

/** `instances` holds positions in the two manifests. Having no answer changes none. */
export function changedAnswers(
  folders: Match<Analysis>,
  instances: readonly Match<number>[],
  contenders: readonly Match<Entrant>[],
): ChangedAnswer[] {
  const variantsA = variantsOf(folders.a);
  const variantsB = variantsOf(folders.b);
  const alike = contenders.filter(({ a, b }) => variantOf(folders.a, a) === variantOf(folders.b, b));
  return instances.flatMap((position) => {
    const { name, sense } = folders.a.manifest.instances[position.a]!;
    const clashes = [
      ...[...variantsA].map(([variant, group]) =>
        contradiction(
          answersOf(group, position.a),
          answersOf(variantsB.get(variant) ?? [], position.b),
          sense,
        ),
      ),
      ...alike.map((contender) => turnedWrong(contender, position)),
    ];
    const clash = clashes.find((candidate) => candidate !== undefined);
    if (!clash) return [];
    return { instance: name, a: tell(clash.a), b: tell(clash.b) };
  });
}

function variantOf({ manifest }: Analysis, contender: Entrant): string {
  return problemSettingsOf(manifest.config, contender);
}

function variantsOf(analysis: Analysis): Map<string, Entrant[]> {
  return groupBy(analysis.contenders, (contender) => variantOf(analysis, contender));
}

/** A run for each different answer that these contenders gave. */
function answersOf(contenders: readonly Entrant[], position: number): Map<string, RunRecord> {
  const runs = contenders.flatMap(({ attempts }) => attempts[position]?.runs.filter(hasAnswer) ?? []);
  return new Map(runs.map((run) => [`${fewest(run)} ${most(run)} ${run.status} ${run.objective}`, run]));
}

/** A run that timed out while optimising has still shown that its best solution exists. */
function hasAnswer(run: RunRecord): boolean {
  return isSolved(run) || (run.status === 'timeout' && run.objective !== null);
}

function contradiction(
  a: Map<string, RunRecord>,
  b: Map<string, RunRecord>,
  sense: Sense | undefined,
): Match<RunRecord> | undefined {
  for (const [answerA, runA] of a) {
    for (const [answerB, runB] of b) {
      const inBoth = b.has(answerA) && a.has(answerB);
      if (!inBoth && (refutes(runA, runB, sense) || refutes(runB, runA, sense))) return { a: runA, b: runB };
    }
  }
  return undefined;
}

/** Whether one run found more solutions than the other allows, or a better one than its optimum. */
function refutes(run: RunRecord, other: RunRecord, sense: Sense | undefined): boolean {
  if (fewest(run) > most(other)) return true;
  if (other.status !== 'optimal' || run.objective === null || other.objective === null) return false;
  return directionOf('objective', sense) * (run.objective - other.objective) < 0;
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
  if (run.objective !== null) {
    const what = run.status === 'optimal' ? 'the optimum' : 'a solution with objective';
    return `${what} ${formatObjective(run.objective)} from ${run.label}`;
  }
  return `${most(run) === Infinity ? 'at least ' : ''}${counted(fewest(run), 'solution')} from ${run.label}`;
}
