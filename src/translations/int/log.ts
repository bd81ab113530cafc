import { sumOf } from '../../core/lists.ts';
import { addendsOf } from '../../models/cp/addends.ts';
import { holds } from '../../models/variables.ts';
import { binaryAtMost, digitsOf } from '../pb/binary.ts';
import type { IntEncoding } from './encoding.ts';

/**
 * Iwama and Miyazaki (1994), Walsh (2000): x less its least value, in binary. For d values that is ⌈log d⌉
 * variables, and a clause for each 0 in the digits of d-1, against the patterns that are too large.
 */
export const log: IntEncoding = (target, { min, max }, fresh) => {
  const bits = digitsOf(max - min).map((_, place) => fresh(` bit ${place}`));
  for (const clause of binaryAtMost(bits, max - min)) target.clause(clause);
  return {
    min,
    max,
    differs(value) {
      const digits = digitsOf(value - min);
      return bits.map((bit, place) => (digits[place] ? -bit : bit));
    },
    times(weight) {
      const { constant, addends } = addendsOf(bits.map((bit, place) => [weight * 2 ** place, bit]));
      return { constant: constant + weight * min, addends };
    },
    read: (assignment) =>
      min + sumOf(bits.entries(), ([place, bit]) => (holds(assignment, bit) ? 2 ** place : 0)),
  };
};
