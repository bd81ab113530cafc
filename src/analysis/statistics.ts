import jStat from 'jstat';
import { mean, medianSorted, sampleStandardDeviation } from 'simple-statistics';
import { ascending } from '../core/lists.ts';

/** The chance that any interval of a family misses its true ratio. */
const RISK = 0.05;

/** A geometric-mean ratio. It takes one instance to have a `ratio`, and two to have `low` and `high`. */
export interface Estimate {
  readonly instances: number;
  readonly ratio: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

/** Student's t interval on the log ratios, with Bonferroni's correction for a family of `comparisons`. */
export function estimateRatio(logRatios: number[], comparisons: number): Estimate {
  const instances = logRatios.length;
  if (instances === 0) return { instances, ratio: null, low: null, high: null };
  const centre = mean(logRatios);
  const ratio = Math.exp(centre);
  if (instances === 1) return { instances, ratio, low: null, high: null };
  const t = jStat.studentt.inv(1 - RISK / 2 / comparisons, instances - 1);
  const reach = (t * sampleStandardDeviation(logRatios)) / Math.sqrt(instances);
  const [low, high] = [Math.exp(centre - reach), Math.exp(centre + reach)];
  // Two instances that disagree can give an interval wider than any number.
  return low > 0 && high < Infinity
    ? { instances, ratio, low, high }
    : { instances, ratio, low: null, high: null };
}

export function medianOf(values: readonly number[]): number | null {
  return values.length > 1 ? medianSorted(ascending(values)) : (values[0] ?? null);
}

export function isPresent<T>(value: T | null | undefined): value is T {
  return value !== null && value !== undefined;
}
