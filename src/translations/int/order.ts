import { range } from '../../core/lists.ts';
import { holds, type Literal, negated } from '../../models/variables.ts';
import { type IntEncoding, present } from './encoding.ts';

/**
 * Crawford and Baker (1994), Tamura et al. (2009): a Boolean for x ≥ v, for each value but the least. Each implies
 * the one before. For d values that is d-1 variables and d-2 clauses.
 */
export const order: IntEncoding = (target, { min, max }, fresh) => {
  const rungs = range(max - min).map((index) => fresh(`>=${min + index + 1}`));
  for (let index = 1; index < rungs.length; index++) target.clause([-rungs[index]!, rungs[index - 1]!]);
  const below = (value: number): Literal | undefined => (value > min ? -rungs[value - min - 1]! : undefined);
  const above = (value: number): Literal | undefined => (value < max ? rungs[value - min] : undefined);
  return {
    min,
    max,
    order: { below, above },
    differs: (value) => present(below(value), above(value)),
    times(weight) {
      const literals = weight > 0 ? rungs : negated(rungs).reverse();
      const steps = literals.map((literal, index) => ({ value: Math.abs(weight) * (index + 1), literal }));
      return {
        constant: weight * (weight > 0 ? min : max),
        addends: min < max ? [{ steps, ladder: true }] : [],
      };
    },
    read: (assignment) => min + rungs.findLastIndex((rung) => holds(assignment, rung)) + 1,
  };
};
