import type { Literal } from '../../models/variables.ts';

export type BigTerm = readonly [weight: bigint, of: Literal];

/** The terms add up to `least` or more. */
export interface Inequality {
  readonly terms: readonly BigTerm[];
  readonly least: bigint;
}

/** An inequality with the same solutions, whose numbers are as small as three exact rules make them. */
export function reduced(given: Inequality): Inequality {
  // A negative weight moves to the negated literal: -w x = w (not x) - w.
  const positive = given.terms.map(([weight, of]): BigTerm => (weight < 0n ? [-weight, -of] : [weight, of]));
  const least = given.terms.reduce((bound, [weight]) => (weight < 0n ? bound - weight : bound), given.least);
  if (least <= 0n) return { terms: [], least: 0n };
  if (least > positive.reduce((sum, [weight]) => sum + weight, 0n)) return { terms: [], least: 1n };

  // A weight that reaches the bound by itself gains nothing from being larger.
  // The other weights are multiples of their divisor, so the bound can be rounded up to one.
  const divisor =
    positive.reduce((common, [weight]) => (weight < least ? gcd(common, weight) : common), 0n) || least;
  const bound = (least + divisor - 1n) / divisor;
  return {
    terms: positive.map(([weight, of]) => [weight < least ? weight / divisor : bound, of]),
    least: bound,
  };
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}
