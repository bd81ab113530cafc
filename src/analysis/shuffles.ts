import { mean } from 'simple-statistics';
import { combinations, range } from '../core/lists.ts';
import type { Metric } from '../results/record.ts';
import type { Analysis } from './analysis.ts';
import { type Entrant, measure, tried } from './attempts.ts';
import { logOf } from './metrics.ts';
import type { Pair } from './pairs.ts';

/** A contender that is ahead on the models as encoded, and behind on a permutation of them. */
interface Upset {
  readonly ahead: Entrant;
  readonly behind: Entrant;
  readonly metric: Metric;
  readonly shuffle: number;
}

/** Looks at total time for all pairs, and at other metrics for the pairs that a question compares. */
export function upsetsOf({ manifest, contenders, findings }: Analysis): Upset[] {
  const { shuffles, margin, limits } = manifest.config;
  if (shuffles === 0) return [];
  const everyPair = combinations(contenders, 2).map(([a, b]): Pair => ({ a: a!, b: b! }));
  const contests = [
    { metric: 'total_ms' as const, pairs: everyPair },
    ...findings.filter(({ metric }) => metric !== 'total_ms'),
  ];
  return contests.flatMap(({ metric, pairs }) => {
    const logs = new Map(
      contenders.map((contender) => [
        contender,
        range(shuffles + 1).map((shuffle) => logsUnder(shuffle, contender, metric, limits.timeout_ms)),
      ]),
    );
    return pairs.flatMap(({ a, b }) => {
      const leads = logs.get(a)!.map((ofA, shuffle) => leadOf(ofA, logs.get(b)![shuffle]!, margin));
      const shuffle = leads.findIndex((lead) => lead * leads[0]! < 0);
      if (shuffle < 0) return [];
      return { ...(leads[0]! > 0 ? { ahead: a, behind: b } : { ahead: b, behind: a }), metric, shuffle };
    });
  });
}

/** By instance, with NaN where there is no value. */
function logsUnder(shuffle: number, { attempts }: Entrant, metric: Metric, limitMs: number): number[] {
  return attempts.map((attempt) => {
    const runs = tried(attempt) ? attempt.runs.filter((run) => run.shuffle === shuffle) : [];
    const value = measure(runs, metric, limitMs);
    return value === null ? Number.NaN : logOf(metric, value);
  });
}

/** 1 if `a` is ahead by more than the margin, -1 if `b` is, and 0 otherwise. */
function leadOf(a: readonly number[], b: readonly number[], margin: number): number {
  const gaps = a.map((log, position) => b[position]! - log).filter((gap) => !Number.isNaN(gap));
  const gap = gaps.length > 0 ? mean(gaps) : 0;
  return Math.abs(gap) > Math.log(margin) ? Math.sign(gap) : 0;
}
