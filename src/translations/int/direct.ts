import { range } from '../../core/lists.ts';
import { holds } from '../../models/variables.ts';
import { count, type IntEncoding } from './encoding.ts';

/** De Kleer (1989), Walsh (2000): a Boolean for x = v, for each value. Exactly one holds, by the option `amo`. */
export const direct: IntEncoding = (target, { min, max }, fresh) => {
  const flags = range(max - min + 1).map((index) => fresh(`=${min + index}`));
  target.sum(count(flags, [1, 1]));
  return {
    min,
    max,
    equals: (value) => flags[value - min]!,
    differs: (value) => [-flags[value - min]!],
    times(weight) {
      const literals = (weight > 0 ? flags : flags.toReversed()).slice(1);
      const steps = literals.map((literal, index) => ({ value: Math.abs(weight) * (index + 1), literal }));
      return {
        constant: weight * (weight > 0 ? min : max),
        addends: min < max ? [{ steps, ladder: false }] : [],
      };
    },
    read: (assignment) => min + flags.findIndex((flag) => holds(assignment, flag)),
  };
};
