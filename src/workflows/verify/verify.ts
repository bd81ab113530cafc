import type { Contender } from '../../catalog/contender.ts';
import type { Encoding } from '../../contracts/encoding.ts';
import type { Problem } from '../../contracts/problem.ts';
import type { Solver } from '../../contracts/solver.ts';
import type { Instance } from '../../experiment/instances.ts';
import { shrinkDifference } from './shrink.ts';
import { type Difference, type Enumerate, type Finding, runTrial } from './trial.ts';

/** A contender that hits a limit this often is set aside, or it would use up everyone's time. */
const MAX_UNFINISHED = 2;

/** How one contender's instances ended. */
export type Tally = Record<Finding, number>;

export interface Verification {
  /** The number of solutions of each instance tried. */
  readonly solutionCounts: readonly number[];
  readonly byBruteForce: number;
  readonly tallies: ReadonlyMap<Contender, Tally>;
  readonly broken: ReadonlySet<Encoding | Solver>;
}

export interface VerifySettings {
  readonly instances: Iterable<Instance>;
  /** They are run for the others to be compared with. */
  readonly witnesses: readonly Contender[];
  /** These solvers are under test too, and take the blame if the others get the encoding right. */
  readonly suspects: readonly Solver[];
  readonly budgetMs: number;
  readonly enumerate: Enumerate;
  /** Called with the shrunk counterexample, once for each broken encoding or solver. */
  onDifference(difference: Difference): void;
}

export async function verifyContenders(
  problem: Problem,
  contenders: readonly Contender[],
  { instances, witnesses, suspects, budgetMs, enumerate, onDifference }: VerifySettings,
): Promise<Verification> {
  const deadline = performance.now() + budgetMs;
  const tallies = new Map(
    [...contenders, ...witnesses].map((contender) => [
      contender,
      { agreed: 0, alone: 0, unfinished: 0, unsupported: 0 },
    ]),
  );
  const broken = new Set<Encoding | Solver>();
  const solutionCounts: number[] = [];
  let byBruteForce = 0;
  const inTime: Enumerate = async (contender, instance) =>
    performance.now() < deadline ? enumerate(contender, instance) : undefined;

  const isActive = (contender: Contender): boolean =>
    !broken.has(contender.encoding) &&
    !broken.has(contender.solver) &&
    tallies.get(contender)!.unfinished < MAX_UNFINISHED;

  for (const instance of instances) {
    if (!contenders.some(isActive) || performance.now() > deadline) break;
    const trial = await runTrial(problem, instance, [...tallies.keys()].filter(isActive), inTime);
    solutionCounts.push(trial.solutions);
    if (trial.byBruteForce) byBruteForce++;
    for (const [contender, finding] of trial.findings) tallies.get(contender)![finding]++;
    // Suspects come last among an encoding's contenders, so a fault of the encoding has shown by then.
    for (const difference of trial.differences) {
      const { encoding, solver } = difference.contender;
      if (broken.has(encoding) || broken.has(solver)) continue;
      broken.add(suspects.includes(solver) ? solver : encoding);
      onDifference(await shrinkDifference(problem, difference, enumerate));
    }
  }
  return { solutionCounts, byBruteForce, tallies, broken };
}
