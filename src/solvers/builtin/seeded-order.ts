import type { RunContext } from '../../contracts/solver.ts';
import { seededRandom } from '../../core/random.ts';

/** Puts a list in the order in which a solver is to look at it. */
export type Reorder = <T>(values: readonly T[]) => readonly T[];

/** Without a seed, every list stays as it is. */
export function seededOrder(context: RunContext | undefined): Reorder {
  return context?.seed ? seededRandom('search', context.seed).shuffled : (values) => values;
}
