import type { Contender } from '../catalog/contender.ts';
import type { Encoding } from '../core/encoding.ts';
import type { Problem } from '../core/problem.ts';
import type { Instance } from '../experiment/instances.ts';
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
  /** At most one for each encoding, shrunk. */
  readonly differences: readonly Difference[];
}

export interface VerifySettings {
  readonly instances: Iterable<Instance>;
  readonly budgetMs: number;
  readonly enumerate: Enumerate;
  onDifference(difference: Difference): void;
}

export async function verifyContenders(
  problem: Problem,
  contenders: readonly Contender[],
  { instances, budgetMs, enumerate, onDifference }: VerifySettings,
): Promise<Verification> {
  const deadline = performance.now() + budgetMs;
  const tallies = new Map(
    contenders.map((contender) => [contender, { agreed: 0, alone: 0, unfinished: 0, unsupported: 0 }]),
  );
  const broken = new Map<Encoding, Difference>();
  const solutionCounts: number[] = [];
  let byBruteForce = 0;
  const inTime: Enumerate = async (contender, instance) =>
    performance.now() < deadline ? enumerate(contender, instance) : undefined;

  for (const instance of instances) {
    const active = contenders.filter(
      (contender) => !broken.has(contender.encoding) && tallies.get(contender)!.unfinished < MAX_UNFINISHED,
    );
    if (active.length === 0 || performance.now() > deadline) break;
    const trial = await runTrial(problem, instance, active, inTime);
    solutionCounts.push(trial.solutions);
    if (trial.byBruteForce) byBruteForce++;
    for (const [contender, finding] of trial.findings) tallies.get(contender)![finding]++;
    for (const difference of trial.differences) {
      if (broken.has(difference.contender.encoding)) continue;
      const smallest = await shrinkDifference(problem, difference, enumerate);
      broken.set(difference.contender.encoding, smallest);
      onDifference(smallest);
    }
  }
  return { solutionCounts, byBruteForce, tallies, differences: [...broken.values()] };
}
