import { product, range } from '../../core/lists.ts';

const MAX_CANDIDATES = 200_000;

/** Every list whose i-th entry is from 0 to `counts[i] - 1`, for brute force; nothing if there are too many. */
export function everyChoice(counts: readonly number[]): number[][] | undefined {
  if (counts.some((count) => count <= 0)) return [];
  const total = counts.reduce((size, count) => size * count, 1);
  return total > MAX_CANDIDATES ? undefined : product(counts.map(range));
}

/** The list without one of its entries, in every way. */
export function* withoutOne<T>(values: readonly T[]): Generator<T[]> {
  for (const index of values.keys()) yield values.toSpliced(index, 1);
}

/** The list with one of its entries made simpler, in every way. */
export function* withOneSimpler<T>(values: readonly T[], simpler: (value: T) => Iterable<T>): Generator<T[]> {
  for (const [index, value] of values.entries()) {
    for (const replacement of simpler(value)) yield values.with(index, replacement);
  }
}
