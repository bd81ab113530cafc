import { mean } from 'simple-statistics';
import { range } from '../core/lists.ts';
import type { Manifest } from '../results/manifest.ts';
import { type Attempt, countStatus, type Entrant, measureAll, solved } from './attempts.ts';
import { logOf } from './metrics.ts';
import { isPresent, medianOf } from './statistics.ts';

export const MODEL_METRICS = ['variables', 'constraints', 'literals'] as const;
export const EFFORT_METRICS = ['nodes', 'conflicts', 'propagations', 'rounds', 'spurious'] as const;
export const COST_METRICS = ['encode_ms', 'solve_ms', 'peak_rss_mb'] as const;
export type MedianMetric = (typeof MODEL_METRICS | typeof EFFORT_METRICS | typeof COST_METRICS)[number];

/** How a list of attempts went. The counts are of instances. */
interface Score {
  readonly instances: number;
  readonly solved: number;
  readonly timeouts: number;
  readonly memouts: number;
  readonly errors: number;
  readonly wrong: number;
  readonly unsupported: number;
  /** The mean time, with twice the limit for whatever is not solved. */
  readonly par2_ms: number | null;
  /** Unsolved instances count as the slowest, so there is none unless more than half are solved. */
  readonly median_ms: number | null;
  readonly geomean_common_ms: number | null;
}

export interface Standing extends Score {
  readonly contender: Entrant;
  /** On how many instances it is the virtual best. */
  readonly fastest_on: number;
  /** Of the model's size over all instances, and of the rest over the commonly solved ones. */
  readonly medians: Readonly<Record<MedianMetric, number | null>>;
  /** By family of rules, totalled over one run of each solved instance. */
  readonly removals: ReadonlyMap<string, number>;
}

export interface Summary {
  /** By PAR-2. Whoever gave a wrong answer comes last. */
  readonly ranking: readonly Standing[];
  /** The positions of the instances solved by every contender that solved any. */
  readonly common: readonly number[];
  /** On each instance, the fastest of the trusted contenders. */
  readonly virtualBest: Score & { readonly attempts: readonly (Attempt | undefined)[] };
}

export function summarise(manifest: Manifest, contenders: readonly Entrant[]): Summary {
  const limitMs = manifest.config.limits.timeout_ms;
  const positions = range(manifest.instances.length);
  const able = contenders.filter(({ attempts }) => attempts.some(solved));
  const common = positions.filter(
    (position) => able.length > 0 && able.every(({ attempts }) => solved(attempts[position])),
  );
  const trusted = contenders.filter((contender) => contender.trusted);
  const best = positions.map((position) => fastest(trusted.map(({ attempts }) => attempts[position])));

  const standings = contenders.map((contender): Standing => {
    const { attempts } = contender;
    const shared = common.map((position) => attempts[position]).filter(solved);
    const medians = [
      ...MODEL_METRICS.map((metric) => [metric, medianOf(measureAll(attempts, metric, limitMs))]),
      ...[...EFFORT_METRICS, ...COST_METRICS].map((metric) => [
        metric,
        medianOf(measureAll(shared, metric, limitMs)),
      ]),
    ];
    return {
      contender,
      ...scoreOf(attempts, common, limitMs),
      fastest_on: attempts.filter((attempt, position) => solved(attempt) && attempt === best[position])
        .length,
      medians: Object.fromEntries(medians),
      removals: totalRemovals(attempts),
    };
  });
  return {
    ranking: standings.sort(byMerit),
    common,
    virtualBest: { ...scoreOf(best, common, limitMs), attempts: best },
  };
}

function fastest(attempts: readonly (Attempt | undefined)[]): Attempt | undefined {
  return attempts.filter(solved).sort((a, b) => a.time_ms - b.time_ms)[0] ?? attempts.find(isPresent);
}

function scoreOf(all: readonly (Attempt | undefined)[], common: readonly number[], limitMs: number): Score {
  const attempts = all.filter(isPresent);
  const times = (penalty: number): number[] =>
    attempts.map((attempt) => (solved(attempt) ? attempt.time_ms : penalty));
  const median = medianOf(times(Number.MAX_VALUE));
  const commonLogs = common
    .map((position) => all[position])
    .filter(solved)
    .map((attempt) => logOf('total_ms', attempt.time_ms));
  return {
    instances: attempts.length,
    solved: countStatus(attempts, 'sat', 'unsat'),
    timeouts: countStatus(attempts, 'timeout'),
    memouts: countStatus(attempts, 'memout'),
    errors: countStatus(attempts, 'error'),
    wrong: countStatus(attempts, 'wrong'),
    unsupported: countStatus(attempts, 'unsupported'),
    par2_ms: attempts.length > 0 ? mean(times(2 * limitMs)) : null,
    median_ms: median !== null && median <= limitMs ? median : null,
    geomean_common_ms: commonLogs.length > 0 ? Math.exp(mean(commonLogs)) : null,
  };
}

function byMerit(a: Standing, b: Standing): number {
  return (
    Number(b.contender.trusted) - Number(a.contender.trusted) ||
    (a.par2_ms ?? Number.MAX_VALUE) - (b.par2_ms ?? Number.MAX_VALUE) ||
    b.timeouts - a.timeouts // With nothing solved, running out of time is better than failing.
  );
}

function totalRemovals(attempts: readonly (Attempt | undefined)[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { runs } of attempts.filter(solved)) {
    for (const [, family, count] of runs[0]!.removals_by_rule?.matchAll(/\s*(.+?)=(\d+)/g) ?? []) {
      totals.set(family!, (totals.get(family!) ?? 0) + Number(count));
    }
  }
  return totals;
}
