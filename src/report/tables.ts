import type { Analysis } from '../analysis/analysis.ts';
import { decisiveRun, type Entrant, solved } from '../analysis/attempts.ts';
import { METRIC_FACTS } from '../analysis/metrics.ts';
import { decisionIn, shortNames } from '../analysis/sentences.ts';
import { setupOf } from '../analysis/setup.ts';
import { EFFORT_METRICS, type MedianMetric, MODEL_METRICS, type Standing } from '../analysis/summary.ts';
import type { Inquiry, Verdict } from '../analysis/verdicts.ts';
import {
  capitalised,
  formatCount,
  formatInterval,
  formatLimit,
  formatSizes,
  metricFormat,
  someOf,
} from '../analysis/wording.ts';
import { counted } from '../core/lines.ts';
import { distinct, groupBy, sumOf } from '../core/lists.ts';
import {
  type Column,
  count,
  duration,
  type Figure,
  figure,
  measurement,
  type Table,
  tableOf,
} from './table.ts';

const MOST_FAILURES = 50;
const LONGEST_CAUSE = 300;

/** A contender's label, flagged if it gave wrong answers. */
export function nameOf({ label, trusted }: Entrant): string {
  return trusted ? label : `${label} (WRONG ANSWERS)`;
}

export function rankingTable({ manifest, ranking, virtualBest, common }: Analysis): Table {
  const rows = [
    ...ranking.map((standing, index) => ({
      ...standing,
      rank: count(index + 1),
      name: nameOf(standing.contender),
    })),
    ...(ranking.length > 1 && virtualBest.solved > 0
      ? [{ ...virtualBest, rank: '', name: 'virtual best', fastest_on: null }]
      : []),
  ];
  type Row = (typeof rows)[number];
  const ifAny = (
    title: string,
    key: 'timeouts' | 'memouts' | 'errors' | 'wrong' | 'unsupported',
  ): Column<Row>[] => (rows.some((row) => row[key] > 0) ? [[title, (row) => count(row[key])]] : []);
  const limit = formatLimit(manifest.config.limits.timeout_ms);
  const note =
    `PAR-2 is the mean time, with twice the ${limit} limit for an unsolved instance.` +
    (common.length > 0 ? ` The geometric mean is over the ${commonlySolved(common)}.` : '');
  return tableOf<Row>('Ranking', note, rows, [
    ['#', (row) => row.rank],
    ['Contender', (row) => row.name],
    [
      'Solved',
      (row) => ({ text: `${formatCount(row.solved)}/${formatCount(row.instances)}`, value: row.solved }),
    ],
    ...ifAny('Timeouts', 'timeouts'),
    ...ifAny('Memouts', 'memouts'),
    ...ifAny('Errors', 'errors'),
    ...ifAny('Wrong', 'wrong'),
    ...ifAny('Unsupported', 'unsupported'),
    ['PAR-2', (row) => duration(row.par2_ms)],
    ['Median', (row) => duration(row.median_ms)],
    ['Geo. mean', (row) => duration(row.geomean_common_ms)],
    ['Fastest on', (row) => count(ranking.length > 1 ? row.fastest_on : null)],
  ]);
}

export function commonlySolved(common: readonly number[]): string {
  return counted(common.length, 'commonly solved instance');
}

/** Whichever of the tables on model size, effort and pruning have numbers in them. */
export function detailTables(analysis: Analysis): Table[] {
  const { ranking, common } = analysis;
  const medians = (title: string, note: string, metrics: readonly MedianMetric[]): Table =>
    tableOf<Standing>(title, note, ranking, [
      ['Contender', ({ contender }) => nameOf(contender)],
      ...metrics.map((metric): Column<Standing> => {
        const cell = figure(metricFormat(metric));
        return [capitalised(METRIC_FACTS[metric].name), (standing) => cell(standing.medians[metric])];
      }),
    ]);
  const overCommon = `Medians over the ${commonlySolved(common)}.`;
  const mixed = distinct(ranking.map(({ contender }) => contender.solver)).length > 1;
  return [
    medians('Model size', 'Medians over all instances, of the model that the solver got.', MODEL_METRICS),
    medians(
      'Search effort',
      overCommon + (mixed ? ' Different solvers count differently.' : ''),
      EFFORT_METRICS,
    ),
    medians('Time and memory', overCommon, ['encode_ms', 'solve_ms', 'peak_rss_mb']),
    removalsTable(analysis),
  ].filter(({ columns }) => columns.length > 1);
}

function removalsTable({ ranking }: Analysis): Table {
  const pruning = ranking.filter(({ removals }) => removals.size > 0);
  const families = distinct(pruning.flatMap(({ removals }) => [...removals.keys()])).sort();
  const share = ({ removals }: Standing, family: string): Figure => {
    const value = removals.get(family);
    if (!value) return count(value ?? null);
    return {
      text: `${formatCount(value)} (${Math.round((100 * value) / sumOf(removals.values(), Number))}%)`,
      value,
    };
  };
  return tableOf<Standing>(
    'Removals by rule',
    'Options that pruning removed, by family of rules: totals over one run of each solved instance.',
    pruning,
    [
      ['Contender', ({ contender }) => nameOf(contender)],
      ['Solved', (standing) => count(standing.solved)],
      ...families.map(
        (family): Column<Standing> => [capitalised(family), (standing) => share(standing, family)],
      ),
    ],
  );
}

/** The numbers behind a question's sentences. */
export function verdictTable({ title, metric, verdicts }: Inquiry, { bySize }: { bySize: boolean }): Table {
  const rows = verdicts.flatMap((pair) => (bySize ? [pair.overall, ...pair.bySize] : pair.overall));
  const first = (text: (verdict: Verdict) => string) => (verdict: Verdict) =>
    verdict.band ? '' : text(verdict);
  const anyTimeout = rows.some(({ setbacks }) => setbacks.a.timeouts + setbacks.b.timeouts > 0);
  const { name } = METRIC_FACTS[metric];
  const note =
    `Geometric-mean ratio of ${name}, a over b, with its widened 95% interval.` +
    (rows.some(({ capped }) => capped) ? ' Times are capped at the limit.' : '');
  return tableOf<Verdict>(title, note, rows, [
    ['With', first((verdict) => shortNames(verdict).shared)],
    ['a', first((verdict) => shortNames(verdict).a)],
    ['b', first((verdict) => shortNames(verdict).b)],
    ['Size', ({ band }) => (band ? { text: formatSizes(band), value: band.from } : bySize ? 'all' : '')],
    ['Instances', ({ instances }) => count(instances)],
    [
      'Timeouts (a, b)',
      ({ setbacks: { a, b } }) => ({
        text: `${a.timeouts}, ${b.timeouts}`,
        value: anyTimeout ? a.timeouts + b.timeouts : null,
      }),
    ],
    ['Ratio', ({ ratio }) => measurement(ratio)],
    ['Interval', (verdict) => ({ text: formatInterval(verdict) ?? '–', value: verdict.low })],
    ['Verdict', (verdict) => decisionIn(verdict, { a: 'a', b: 'b' })],
  ]);
}

/** A row for each contender and cause, the gravest first. */
export function failuresTable({ manifest, ranking }: Analysis): Table {
  const failures = ranking.flatMap(({ contender }) => {
    const unsolved = contender.attempts.flatMap((attempt, position) =>
      attempt && !solved(attempt)
        ? { run: decisiveRun(attempt), name: manifest.instances[position]!.name }
        : [],
    );
    const causes = groupBy(unsolved, ({ run }) => (run.status === 'timeout' ? '' : run.status + run.message));
    return [...causes.values()].map((group) => ({
      run: group[0]!.run,
      names: group.map(({ name }) => name),
    }));
  });
  const gravity = ['wrong', 'error', 'memout', 'unsupported', 'timeout'];
  failures.sort((a, b) => gravity.indexOf(a.run.status) - gravity.indexOf(b.run.status));
  const note =
    failures.length > MOST_FAILURES
      ? `The ${MOST_FAILURES} gravest of ${counted(failures.length, 'cause')}; runs.csv has them all.`
      : 'Every instance that a contender left unsolved, by cause.';
  return tableOf('Failures and timeouts', note, failures.slice(0, MOST_FAILURES), [
    ['Contender', ({ run }) => run.label],
    ['Status', ({ run }) => run.status],
    ['Count', ({ names }) => count(names.length)],
    ['Instances', ({ names }) => someOf(names, 2)],
    ['Cause', ({ run }) => (run.status === 'timeout' ? '' : shortened(run.message ?? ''))],
  ]);
}

export function shortened(cause: string): string {
  return cause.length > LONGEST_CAUSE ? `${cause.slice(0, LONGEST_CAUSE)}...` : cause;
}

export function setupTable({ manifest }: Analysis): Table {
  return tableOf(
    'Set-up',
    '',
    [...setupOf(manifest)],
    [
      ['Setting', ([what]) => what],
      ['Value', ([, value]) => value],
    ],
  );
}
