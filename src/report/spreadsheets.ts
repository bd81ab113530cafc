import type { Analysis } from '../analysis/analysis.ts';
import { sentenceOf } from '../analysis/sentences.ts';
import { COST_METRICS, EFFORT_METRICS, MODEL_METRICS } from '../analysis/summary.ts';
import { formatOptions } from '../core/options.ts';
import { formatCsv } from '../results/csv.ts';

const SUMMARY_COLUMNS = [
  'label',
  'encoding',
  'solver',
  'options',
  'rank',
  'instances',
  'solved',
  'timeouts',
  'memouts',
  'errors',
  'wrong',
  'unsupported',
  'par2_ms',
  'median_ms',
  'common_instances',
  'geomean_common_ms',
  'fastest_on',
  'virtual_best_par2_ms',
  ...MODEL_METRICS,
  ...EFFORT_METRICS,
  ...COST_METRICS,
  'removals_by_rule',
] as const;

const VERDICT_COLUMNS = [
  'question',
  'a',
  'b',
  'metric',
  'size',
  'instances',
  'ratio',
  'low',
  'high',
  'verdict',
  'size_to',
  'a_timeouts',
  'b_timeouts',
  'a_failures',
  'b_failures',
  'left_out',
  'comparisons',
  'sentence',
] as const;

export function summaryCsv({ ranking, common, virtualBest }: Analysis): string {
  const rows = ranking.map(({ contender, medians, removals, ...score }, index) => ({
    label: contender.label,
    encoding: contender.encoding,
    solver: contender.solver,
    options: formatOptions(contender.options),
    rank: index + 1,
    ...score,
    common_instances: common.length,
    virtual_best_par2_ms: virtualBest.par2_ms,
    ...medians,
    removals_by_rule: formatOptions(Object.fromEntries(removals)),
  }));
  return formatCsv(SUMMARY_COLUMNS, rows.map(rounded));
}

export function verdictsCsv({ manifest: { config }, findings }: Analysis): string {
  const rows = findings.flatMap(({ title, verdicts }) =>
    verdicts
      .flatMap(({ overall, bySize }) => [overall, ...bySize])
      .map((verdict) => {
        const { a, b, band, setbacks } = verdict;

        return {
          ...verdict,
          question: title,
          a: a.label,
          b: b.label,
          size: band?.from,
          verdict: verdict.decision,
          size_to: band?.to,
          a_timeouts: setbacks.a.timeouts,
          b_timeouts: setbacks.b.timeouts,
          a_failures: setbacks.a.failures,
          b_failures: setbacks.b.failures,
          left_out: verdict.leftOut,
          sentence: sentenceOf(verdict, config),
        };
      }),
  );
  return formatCsv(VERDICT_COLUMNS, rows.map(rounded));
}

/** Further digits are noise, and may differ between platforms. */
function rounded<Row extends object>(row: Row): Row {
  const round = (value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(7)) : value;
  return Object.fromEntries(Object.entries(row).map(([key, value]) => [key, round(value)])) as Row;
}
