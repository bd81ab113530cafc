import { type Literal, negated } from '../../models/variables.ts';

/** The binary digits of a number, the lowest first. 0 has none. */
export function digitsOf(value: number | bigint): boolean[] {
  return value > 0 ? [...value.toString(2)].reverse().map((digit) => digit === '1') : [];
}

/** Where the bound has a 0, so has the number, unless it lacks a higher 1 of the bound. The lowest bit comes first. */
export function binaryAtMost(bits: readonly Literal[], bound: number | bigint): Literal[][] {
  if (bound < 0) return [[]];
  const digits = digitsOf(bound);
  if (digits.length > bits.length) return [];
  const higherOnes = (place: number): Literal[] => bits.filter((_, other) => other > place && digits[other]);
  return bits.flatMap((bit, place) => (digits[place] ? [] : [negated([bit, ...higherOnes(place)])]));
}

export function binaryAtLeast(bits: readonly Literal[], bound: number): Literal[][] {
  return binaryAtMost(negated(bits), 2n ** BigInt(bits.length) - 1n - BigInt(bound));
}
