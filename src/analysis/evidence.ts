import { mean } from 'simple-statistics';
import { groupBy } from '../core/lists.ts';
import type { Manifest } from '../results/manifest.ts';
import type { Metric } from '../results/record.ts';
import { type Attempt, countStatus, measure, solved, tried } from './attempts.ts';
import { logOf, METRIC_FACTS } from './metrics.ts';

/** Two attempts at the same instance. */
interface Duel {
  readonly sha256: string;
  readonly a: Attempt;
  readonly b: Attempt;
}

/** On how many instances one side has no answer, and why. */
export interface Setbacks {
  readonly timeouts: number;
  /** `memout`, `error` and `wrong`. */
  readonly failures: number;
  readonly unsupported: number;
}

export interface Evidence {
  /** Of a over b, one for each distinct instance on which both have a value. */
  readonly logRatios: number[];
  /** How many instances give no ratio. */
  readonly leftOut: number;
  /** Whether the time limit stands in for any run. */
  readonly capped: boolean;
  readonly a: Setbacks;
  readonly b: Setbacks;
}

type Attempts = readonly (Attempt | undefined)[];

/** The instances, among those at `positions`, that both sides have been run on. */
export function duelsOf(manifest: Manifest, positions: readonly number[], a: Attempts, b: Attempts): Duel[] {
  return positions
    .filter((position) => a[position] && b[position])
    .map((position) => ({ sha256: manifest.instances[position]!.sha256, a: a[position]!, b: b[position]! }));
}

export function gatherEvidence(duels: readonly Duel[], metric: Metric, limitMs: number): Evidence {
  const logRatios: number[] = [];
  let leftOut = 0;
  // Copies of an instance are further measurements of it, not further instances.
  for (const copies of groupBy(duels, (duel) => duel.sha256).values()) {
    const logs = copies.flatMap((duel) => logRatio(duel, metric, limitMs) ?? []);
    if (logs.length > 0) logRatios.push(mean(logs));
    else leftOut++;
  }
  const capped =
    METRIC_FACTS[metric].unsolved === 'limit' &&
    duels.some(({ a, b }) => tried(a) && tried(b) && !(solved(a) && solved(b)));
  return {
    logRatios,
    leftOut,
    capped,
    a: setbacksOf(duels.map((duel) => duel.a)),
    b: setbacksOf(duels.map((duel) => duel.b)),
  };
}

function logRatio({ a, b }: Duel, metric: Metric, limitMs: number): number | null {
  if (!tried(a) || !tried(b)) return null;
  const above = measure(a.runs, metric, limitMs);
  const below = measure(b.runs, metric, limitMs);
  return above === null || below === null ? null : logOf(metric, above) - logOf(metric, below);
}

function setbacksOf(attempts: Attempts): Setbacks {
  return {
    timeouts: countStatus(attempts, 'timeout'),
    failures: countStatus(attempts, 'memout', 'error', 'wrong'),
    unsupported: countStatus(attempts, 'unsupported'),
  };
}
