import { formatOptions } from '../core/options.ts';
import type { Analysis } from './analysis.ts';
import { rowsOf } from './inquiries.ts';
import { sentenceOf } from './sentences.ts';
import { COST_METRICS, EFFORT_METRICS, MODEL_METRICS } from './summary.ts';

const SUMMARY_COLUMNS = [
  ...['label', 'encoding', 'solver', 'options', 'rank'],
  ...['instances', 'solved', 'timeouts', 'memouts', 'errors', 'wrong', 'unsupported'],
  ...['par2_ms', 'median_ms', 'common_instances', 'geomean_common_ms', 'fastest_on', 'virtual_best_par2_ms'],
  ...MODEL_METRICS,
  ...EFFORT_METRICS,
  ...COST_METRICS,
  ...[
    'removals_by_rule',
    'problem_options',
    'metric',
    'geomean_metric',
    'shared_instances',
    'par2_shared_ms',
  ],
  ...['optima', 'best_known', 'gap'],
];

export const VERDICT_COLUMNS = [
  ...['question', 'a', 'b', 'metric', 'size', 'instances', 'ratio', 'low', 'high', 'verdict', 'size_to'],
  ...['a_timeouts', 'b_timeouts', 'a_failures', 'b_failures', 'left_out', 'comparisons', 'sentence'],
  ...['group', 'bounded', 'families', 'risk', 'objection', 'more_instances', 'crossing'],
];

/** A row of a CSV. What is not known is null. */
export type CsvRow = Readonly<Record<string, string | number | null>>;

/** The columns of `summary.csv`, which end with the counters that the solvers declare. */
export function summaryColumns({ manifest }: Analysis): string[] {
  return [...SUMMARY_COLUMNS, ...manifest.config.counters.filter((name) => !SUMMARY_COLUMNS.includes(name))];
}

export function summaryRows(analysis: Analysis): CsvRow[] {
  const columns = summaryColumns(analysis);
  return analysis.leagues.flatMap(({ name, ranking, common, shared, virtualBest }) =>
    ranking.map(({ contender, medians, removals, quality, ...score }) =>
      rowOf(columns, {
        ...medians,
        ...contender,
        ...score,
        options: formatOptions(contender.options),
        common_instances: common.length,
        virtual_best_par2_ms: virtualBest.par2_ms,
        removals_by_rule: formatOptions(Object.fromEntries(removals)),
        problem_options: name,
        metric: analysis.manifest.config.metric,
        shared_instances: shared.length,
        optima: quality?.optima,
        best_known: quality?.reached,
        gap: quality?.gap,
      }),
    ),
  );
}

export function verdictRows({ manifest: { config }, findings }: Analysis): CsvRow[] {
  return findings.flatMap(({ title, verdicts }) =>
    verdicts.flatMap(rowsOf).map((verdict) => {
      const { a, b, band, setbacks } = verdict;
      return rowOf(VERDICT_COLUMNS, {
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
        more_instances: verdict.shortfall?.instances,
        crossing: verdict.trend?.crossing,
      });
    }),
  );
}

function rowOf(columns: readonly string[], fields: Readonly<Record<string, unknown>>): CsvRow {
  const cell = (value: unknown) =>
    typeof value === 'number' ? rounded(value) : typeof value === 'string' ? value : null;
  return Object.fromEntries(columns.map((column) => [column, cell(fields[column])]));
}

/** Further digits are noise, and may differ between platforms. */
export function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(7));
}
