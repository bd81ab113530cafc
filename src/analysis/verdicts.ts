import { range } from '../core/lists.ts';
import type { Manifest } from '../results/manifest.ts';
import type { Metric } from '../results/record.ts';
import { duelsOf, type Evidence, gatherEvidence, type Setbacks } from './evidence.ts';
import { METRIC_FACTS } from './metrics.ts';
import { comparisonsIn, type Matchup, type Pair } from './pairs.ts';
import { type SizeBand, sizeBands } from './sizes.ts';
import { type Estimate, estimateRatio } from './statistics.ts';

type Decision = 'a-better' | 'b-better' | 'equivalent' | 'inconclusive';

/** Why a decision that the interval alone would give is not given. */
export type Objection = 'wrong-answers' | 'hidden-difference' | 'survivors-only';

/** A row of `verdicts.csv`. */
export interface Verdict extends Pair, Estimate {
  readonly metric: Metric;
  /** Left out for all sizes together. */
  readonly band?: SizeBand | undefined;
  readonly decision: Decision;
  readonly objection?: Objection | undefined;
  /** The size of the family that the interval is widened for. */
  readonly comparisons: number;
  readonly leftOut: number;
  readonly capped: boolean;
  readonly setbacks: { readonly a: Setbacks; readonly b: Setbacks };
}

export interface PairVerdicts {
  readonly overall: Verdict;
  /** Empty if all instances have one size. */
  readonly bySize: readonly Verdict[];
}

/** A question with its answers, in the order of its pairs. */
export interface Inquiry extends Matchup {
  readonly verdicts: readonly PairVerdicts[];
}

/** The overall intervals of all questions are one family. Those by size are widened for every row there is. */
export function answerQuestions(manifest: Manifest, matchups: readonly Matchup[]): Inquiry[] {
  const allBands = sizeBands(manifest.instances);
  const bands = allBands.length > 1 ? allBands : [];
  const pairs = comparisonsIn(matchups);
  const rows = pairs * (1 + bands.length);
  return matchups.map((matchup) => ({
    ...matchup,
    verdicts: matchup.pairs.map((pair) => ({
      overall: judge(manifest, pair, matchup.metric, pairs),
      bySize: bands.map((band) => judge(manifest, pair, matchup.metric, rows, band)),
    })),
  }));
}

export function judge(
  manifest: Manifest,
  { a, b }: Pair,
  metric: Metric,
  comparisons: number,
  band?: SizeBand,
): Verdict {
  const { limits, margin } = manifest.config;
  const duels = duelsOf(
    manifest,
    band?.positions ?? range(manifest.instances.length),
    a.attempts,
    b.attempts,
  );
  const evidence = gatherEvidence(duels, metric, limits.timeout_ms);
  const estimate = estimateRatio(evidence.logRatios, comparisons);
  const suggested = decide(estimate, margin);
  const objection = objectionTo(suggested, { a, b }, metric, evidence);
  return {
    a,
    b,
    metric,
    band,
    ...estimate,
    decision: objection ? 'inconclusive' : suggested,
    objection,
    comparisons,
    leftOut: evidence.leftOut,
    capped: evidence.capped,
    setbacks: { a: evidence.a, b: evidence.b },
  };
}

export function winnerOf({ decision }: Pick<Verdict, 'decision'>): 'a' | 'b' | undefined {
  if (decision === 'a-better') return 'a';
  return decision === 'b-better' ? 'b' : undefined;
}

function decide({ ratio, low, high }: Estimate, margin: number): Decision {
  if (ratio === null || low === null || high === null) return 'inconclusive';
  if (low >= 1 / margin && high <= margin) return 'equivalent';
  if (high < 1 && ratio < 1 / margin) return 'a-better';
  if (low > 1 && ratio > margin) return 'b-better';
  return 'inconclusive';
}

function objectionTo(
  decision: Decision,
  pair: Pair,
  metric: Metric,
  evidence: Evidence,
): Objection | undefined {
  if (decision === 'inconclusive') return undefined;
  if (decision === 'equivalent') {
    if (!pair.a.trusted || !pair.b.trusted) return 'wrong-answers';
    return evidence.capped || evidence.leftOut > 0 ? 'hidden-difference' : undefined;
  }
  const [winner, loser] = decision === 'a-better' ? (['a', 'b'] as const) : (['b', 'a'] as const);
  if (!pair[winner].trusted) return 'wrong-answers';
  // Giving up on the hard instances must not be a way to look good on the rest.
  const charged = METRIC_FACTS[metric].unsolved === 'limit';
  const escaped = ({ timeouts, failures, unsupported }: Setbacks): number =>
    unsupported + (charged ? 0 : timeouts + failures);
  const flattered = evidence.leftOut > 0 && escaped(evidence[winner]) > escaped(evidence[loser]);
  return flattered ? 'survivors-only' : undefined;
}

export type { Inquiry as Finding };
