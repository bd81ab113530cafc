import { product, range } from '../core/lists.ts';

/** A value for each of a few things, such as the sides of a cell. */
export type Pattern = readonly boolean[];

/** Indexed by length, up to the four sides or corners of a cell. */
const PATTERNS = range(5).map((length) => product(range(length).map(() => [false, true])));

/** The patterns in which the number of true values is one of `weights`; without `weights`, all of them. */
export function patternsOf(length: number, weights?: readonly number[]): readonly Pattern[] {
  const patterns = PATTERNS[length]!;
  if (!weights) return patterns;
  return patterns.filter((pattern) =>
    weights.includes(pattern.reduce((sum, value) => sum + Number(value), 0)),
  );
}
