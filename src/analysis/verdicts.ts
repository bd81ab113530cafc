import type { Case, Court } from './cases.ts';
import { familiesIn } from './estimate.ts';
import type { Evidence, Side } from './evidence.ts';
import { type Objection, objectionTo } from './objections.ts';
import type { Contest } from './pairs.ts';
import { type Shortfall, shortfallOf } from './shortfall.ts';
import type { SizeBand } from './sizes.ts';
import type { Interval } from './statistics.ts';
import type { Trend } from './trend.ts';

export type Decision = 'a-better' | 'b-better' | 'equivalent' | 'inconclusive';

/** The part of the instances that a row is about. The row over everything has neither. */
export interface Scope {
  readonly band?: SizeBand | undefined;
  /** Such as `family=queen`. */
  readonly group?: string | undefined;
}

/** How much risk a verdict may take: `risk` over `comparisons`. */
export interface Allowance {
  /** All 5%, or the share that falls to one look at a sweep that may stop early. */
  readonly risk: number;
  /** The number that the interval is widened for. */
  readonly comparisons: number;
}

/** A row of `verdicts.csv`. */
export interface Verdict extends Contest, Scope, Allowance, Interval, Omit<Evidence, 'observations'> {
  readonly instances: number;
  readonly families: number;
  readonly ratio: number | null;
  /** The ratio, or where there are only bounds, their median. */
  readonly leaning: number | null;
  readonly decision: Decision;
  readonly objection?: Objection | undefined;
  /** What it would take to settle an inconclusive verdict. */
  readonly shortfall?: Shortfall | undefined;
  /** Only in the row over everything. */
  readonly trend?: Trend | undefined;
  readonly capped: boolean;
}

export function judge(court: Court, heard: Case, allowance: Allowance, scope: Scope = {}): Verdict {
  const { a, b, metric, evidence, estimate } = heard;
  const { observations, ...facts } = evidence;
  const { ratio, leaning } = estimate;
  const { risk, comparisons } = allowance;
  const { margin } = court.config;
  const interval = estimate.intervalAt(risk / comparisons);
  const suggested = decide(leaning, interval, margin);
  const objection = objectionTo(suggested, court, heard, !scope.band && !scope.group);
  const decision = objection ? 'inconclusive' : suggested;
  // An end that a whole size leaves open would stay open.
  const closable = ratio === null || (interval.low !== null && interval.high !== null);
  const wantsMore = decision === 'inconclusive' && closable && (!objection || objection === 'too-few');
  return {
    ...{
      a,
      b,
      metric,
      ...scope,
      risk,
      comparisons,
      ...facts,
      ratio,
      leaning,
      ...interval,
      decision,
      objection,
    },
    instances: observations.length,
    families: familiesIn(observations).length,
    shortfall: wantsMore ? shortfallOf(heard, risk / comparisons, margin) : undefined,
    capped: facts.bounded > 0,
  };
}

function decide(leaning: number | null, { low, high }: Interval, margin: number): Decision {
  if (leaning === null) return 'inconclusive';
  const [least, most] = [low ?? 0, high ?? Infinity];
  if (least >= 1 / margin && most <= margin) return 'equivalent';
  if (most < 1 && leaning < 1 / margin) return 'a-better';
  return least > 1 && leaning > margin ? 'b-better' : 'inconclusive';
}

export function winnerOf({ decision }: Pick<Verdict, 'decision'>): Side | undefined {
  if (decision === 'a-better') return 'a';
  return decision === 'b-better' ? 'b' : undefined;
}
