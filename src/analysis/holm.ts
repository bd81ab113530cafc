import { range } from '../core/lists.ts';

/** A test that succeeds when it may take a risk of `chance` or more, out of the `risk` that its family has. */
export interface Test {
  readonly chance: number;
  readonly risk: number;
}

/**
 * Holm's step-down method (1979), as the number of comparisons that each test's interval is widened for.
 * The clearest test faces the whole family. Each success leaves a smaller one, of `sizeAfter(successes)`,
 * and from the first failure on it stays as it is. So an interval excludes 1 just when its test succeeds.
 */
export function stepDown(tests: readonly Test[], sizeAfter: (successes: number) => number): number[] {
  const ease = (index: number): number => tests[index]!.chance / tests[index]!.risk;
  const comparisons: number[] = [];
  let successes = 0;
  for (const index of range(tests.length).sort((one, other) => ease(one) - ease(other))) {
    comparisons[index] = sizeAfter(successes);
    if (ease(index) * sizeAfter(successes) <= 1) successes++;
  }
  return comparisons;
}

export function pairsAmong(contenders: number): number {
  return (contenders * (contenders - 1)) / 2;
}
