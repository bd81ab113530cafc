import jStat from 'jstat';
import { medianSorted } from 'simple-statistics';
import { ascending, sumOf } from '../core/lists.ts';

/** The chance that a report names a winner where there is none. */
export const RISK = 0.05;

/** An end that the data do not give is null. */
export interface Interval {
  readonly low: number | null;
  readonly high: number | null;
}

/** The variance of an estimate, and the degrees of freedom with which that is known. */
export interface Spread {
  readonly variance: number;
  readonly freedom: number;
}

/** What there is too little of. */
export type Shortage = 'instances' | 'families' | 'processes';

export interface Doubt extends Spread {
  readonly source: Shortage;
}

/** What some observations say of a ratio, before it is known how much risk the statement may take. */
export interface Estimate {
  /** The geometric mean. Null if there is nothing to go by, or only bounds. */
  readonly ratio: number | null;
  /** The ratio, or else the median of the bounds. */
  readonly leaning: number | null;
  /** The least risk at which the interval excludes 1. */
  readonly chance: number;
  /** Each is a way to judge the uncertainty of the log ratio. The interval is the widest of theirs. */
  readonly doubts: readonly Doubt[];
  intervalAt(risk: number): Interval;
}

/** The spread of a sum of independent parts (Satterthwaite, 1946). */
export function sumOfSpreads(parts: readonly Spread[]): Spread {
  const variance = sumOf(parts, (part) => part.variance);
  const doubt = sumOf(parts, (part) => part.variance ** 2 / part.freedom);
  return { variance, freedom: doubt > 0 ? variance ** 2 / doubt : parts[0]!.freedom };
}

/** Half the width of Student's t interval. */
export function reachOf({ variance, freedom }: Spread, risk: number): number {
  return jStat.studentt.inv(1 - risk / 2, freedom) * Math.sqrt(variance);
}

/** The two-sided p-value of Student's t test: the risk at which the interval just reaches 0. */
export function chanceOf(estimate: number, { variance, freedom }: Spread): number {
  if (estimate === 0) return 1;
  return jStat.ibeta((freedom * variance) / (freedom * variance + estimate ** 2), freedom / 2, 1 / 2);
}

/** The chance of at most this many heads from a fair coin. */
export function chanceOfHeads(heads: number, tosses: number): number {
  return heads >= tosses ? 1 : jStat.ibeta(1 / 2, tosses - heads, heads + 1);
}

export function medianOf(values: readonly number[]): number | null {
  // Nearly every median is of three repetitions, which need no sorting.
  if (values.length === 3) {
    const [a, b, c] = values as [number, number, number];
    return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
  }
  return values.length > 1 ? medianSorted(ascending(values)) : (values[0] ?? null);
}

export function isPresent<T>(value: T | null | undefined): value is T {
  return value !== null && value !== undefined;
}
