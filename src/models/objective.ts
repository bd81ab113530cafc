import { Unsupported } from '../core/errors.ts';
import { sumOf } from '../core/lists.ts';

/** A whole number times a literal, which counts 1 or 0, or times an integer variable. */
export type Term = readonly [weight: number, of: number];

/** The value to make least or greatest: the constant plus the terms. Only the task `optimise` heeds it. */
export interface Objective {
  readonly sense: 'min' | 'max';
  readonly terms: readonly Term[];
  readonly constant: number;
}

/** Times this, a better value is always a smaller one. */
export function signOf(sense: Objective['sense']): 1 | -1 {
  return sense === 'min' ? 1 : -1;
}

/** The terms whose sum is least at the optimum. */
export function minimised({ sense, terms }: Objective): Term[] {
  return terms.map(([weight, of]) => [signOf(sense) * weight, of]);
}

/** The sum of the terms, where `values` is indexed by the variable and a negative one is a negated Boolean. */
export function totalOf(terms: readonly Term[], values: ArrayLike<number>): number {
  return sumOf(terms, ([weight, of]) => weight * (of > 0 ? values[of]! : 1 - values[-of]!));
}

export function requireWhole(value: number, what: string): void {
  if (!Number.isInteger(value)) throw new RangeError(`${what} must be a whole number, not ${value}`);
  requireExact(value, what);
}

/** From 2^53 on, JavaScript rounds whole numbers, and an answer could be wrong. */
export function requireExact(magnitude: number, what: string): void {
  if (Math.abs(magnitude) <= Number.MAX_SAFE_INTEGER) return;
  throw new Unsupported(
    `${what} reaches about ${magnitude.toPrecision(3)}, and numbers are exact only below 2^53`,
  );
}
