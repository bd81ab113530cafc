import { mean } from 'simple-statistics';
import type { Sense } from '../contracts/problem.ts';
import type { ResolvedConfig } from '../results/manifest.ts';
import { type Attempt, measure, solved, tried } from './attempts.ts';
import { factsOf, logOf, timeMetricOf } from './metrics.ts';

/** A logarithm, or a bound on one. */
export interface Reading {
  readonly value: number;
  /** 1 if the truth is at least `value`, -1 if it is at most that, and 0 if it is exactly that. */
  readonly bound: number;
}

/** What is compared, and how. */
export interface Yardstick {
  readonly metric: string;
  readonly limitMs: number;
  /** Whether this is what each attempt has as its `time_ms`, which saves going through its runs again. */
  readonly timed?: boolean;
}

export function yardstickOf(config: ResolvedConfig, metric: string): Yardstick {
  return { metric, limitMs: config.limits.timeout_ms, timed: metric === timeMetricOf(config) };
}

/** Having no solution counts as at least this many times worse than having one, as in PAR-2. */
export const NO_SOLUTION_PENALTY = 2;

export function isExact({ bound }: Reading): boolean {
  return bound === 0;
}

/** An attempt's value. A time that reached the limit is only a lower bound. */
export function readingOf(
  attempt: Attempt | undefined,
  { metric, limitMs, timed }: Yardstick,
): Reading | null {
  if (!tried(attempt)) return null;
  const value = timed && attempt.time_ms < limitMs ? attempt.time_ms : measure(attempt.runs, metric, limitMs);
  if (value === null) return null;
  const cutOff = factsOf(metric).unsolved === 'limit' && (!solved(attempt) || value >= limitMs);
  return { value: logOf(metric, value), bound: cutOff ? 1 : 0 };
}

/** How many times worse `a` did than `b`. Two timeouts say nothing about that. */
export function ratioOf(a: Attempt, b: Attempt, yardstick: Yardstick, sense: Sense = 'min'): Reading | null {
  if (factsOf(yardstick.metric).signed) return qualityRatio(a, b, yardstick, sense);
  const [above, below] = [readingOf(a, yardstick), readingOf(b, yardstick)];
  if (!above || !below || above.bound + below.bound === 2) return null;
  return { value: above.value - below.value, bound: above.bound - below.bound };
}

function qualityRatio(a: Attempt, b: Attempt, { metric, limitMs }: Yardstick, sense: Sense): Reading | null {
  if (!tried(a) || !tried(b)) return null;
  if (a.status === 'unsat' && b.status === 'unsat') return { value: 0, bound: 0 };
  if (a.status === 'unsat' || b.status === 'unsat') return null;
  const [ofA, ofB] = [measure(a.runs, metric, limitMs), measure(b.runs, metric, limitMs)];
  if (ofA === null || ofB === null) {
    // Many solvers never report a bound, so lacking one is no defeat.
    if (ofA === ofB || metric === 'bound') return null;
    const bound = ofA === null ? 1 : -1;
    return { value: bound * Math.log(NO_SOLUTION_PENALTY), bound };
  }
  // Across zero a quotient means nothing, so there the difference is taken as a counter is.
  const factor = ofA * ofB > 0 ? Math.abs(Math.log(ofA / ofB)) : Math.log1p(Math.abs(ofA - ofB));
  return { value: directionOf(metric, sense) * Math.sign(ofA - ofB) * factor, bound: 0 };
}

/** 1 if less is better, and -1 if more is. A bound approaches the optimum from the other side. */
export function directionOf(metric: string, sense: Sense = 'min'): number {
  return factsOf(metric).signed && (sense === 'max') === (metric === 'objective') ? -1 : 1;
}

/** The mean of several readings. Bounds in both directions leave nothing known. */
export function meanReading(readings: readonly Reading[]): Reading | null {
  if (readings.length < 2) return readings[0] ?? null;
  const bounds = new Set(readings.map(({ bound }) => bound));
  if (bounds.has(1) && bounds.has(-1)) return null;
  const value = mean(readings.map((reading) => reading.value));
  return { value, bound: Number(bounds.has(1)) - Number(bounds.has(-1)) };
}
