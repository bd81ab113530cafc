import { product, range } from '../core/lists.ts';
import type { ItemUse } from '../models/cover/builder.ts';

/** A value for each of a few things, such as the sides of a cell. */
export type Pattern = readonly boolean[];

/** Indexed by length, up to the four sides or corners of a cell. */
const PATTERNS = range(5).map((length) =>
  product(range(length).map(() => [false, true])).map((pattern) => ({
    pattern,
    weight: pattern.filter(Boolean).length,
  })),
);

/** The patterns in which the number of true values is one of `weights`; without `weights`, all of them. */
export function patternsOf(length: number, weights?: readonly number[]): Pattern[] {
  return PATTERNS[length]!.filter(({ weight }) => weights?.includes(weight) ?? true).map(
    ({ pattern }) => pattern,
  );
}

/** The option that covers `primary`, and colours each secondary item 1 or 0 as the pattern says. */
export function colouredAs(primary: number, secondary: readonly number[], pattern: Pattern): ItemUse[] {
  const uses: ItemUse[] = [primary];
  secondary.forEach((item, index) => {
    uses.push({ item, colour: pattern[index] ? '1' : '0' });
  });
  return uses;
}
