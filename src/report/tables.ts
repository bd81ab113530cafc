import type { Analysis } from '../analysis/analysis.ts';
import { factsOf, timeMetricOf } from '../analysis/metrics.ts';
import { setupOf } from '../analysis/setup.ts';
import type { League, Standing } from '../analysis/summary.ts';
import { capitalised, formatCount, formatLimit, formatShare, metricFormat } from '../analysis/wording.ts';
import { counted } from '../core/lines.ts';
import type { ResolvedConfig } from '../results/manifest.ts';
import { commonlySolved, nameOf, titleFor } from './naming.ts';
import { type Column, count, duration, figure, type Table, tableOf } from './table.ts';

/** One for each league. */
export function rankingTables({ manifest, leagues }: Analysis): Table[] {
  return leagues.map((league) => leagueTable(league, manifest.config));
}

function leagueTable(league: League, config: ResolvedConfig): Table {
  const { ranking, virtualBest, shared } = league;
  type Row = League['virtualBest'] | Standing;
  const rows: Row[] = [...ranking, ...(ranking.length > 1 && virtualBest.solved > 0 ? [virtualBest] : [])];
  const ifAny = (
    title: string,
    key: 'timeouts' | 'memouts' | 'errors' | 'wrong' | 'unsupported',
  ): Column<Row>[] => (rows.some((row) => row[key] > 0) ? [[title, (row) => count(row[key])]] : []);
  const own = (row: Row): Partial<Standing> => ('contender' in row ? row : {});
  const byTime = config.metric === timeMetricOf(config);
  return tableOf<Row>(titleFor('Ranking', league.name), rankingNote(league, config), rows, [
    ['#', (row) => ('rank' in row ? count(row.rank) : '')],
    ['Contender', (row) => ('contender' in row ? nameOf(row.contender) : 'virtual best')],
    [
      capitalised(factsOf(config.metric).name),
      (row) => figure(metricFormat(config.metric))(byTime ? null : (own(row).geomean_metric ?? null)),
    ],
    [
      'Solved',
      (row) => ({ text: `${formatCount(row.solved)}/${formatCount(row.instances)}`, value: row.solved }),
    ],
    ['Optima', (row) => count(own(row).quality?.optima ?? null)],
    ['Best known', (row) => count(own(row).quality?.reached ?? null)],
    ['Gap', (row) => figure(formatShare)(own(row).quality?.gap ?? null)],
    ...ifAny('Timeouts', 'timeouts'),
    ...ifAny('Memouts', 'memouts'),
    ...ifAny('Errors', 'errors'),
    ...ifAny('Wrong', 'wrong'),
    ...ifAny('Unsupported', 'unsupported'),
    ['PAR-2', (row) => duration(row.par2_ms)],
    [
      `PAR-2 on ${formatCount(shared.length)}`,
      (row) => duration(isUneven(league) ? ('contender' in row ? row.par2_shared_ms : row.par2_ms) : null),
    ],
    ['Median', (row) => duration(row.median_ms)],
    ['Geo. mean', (row) => duration(row.geomean_common_ms)],
    ['Fastest on', (row) => count(ranking.length > 1 ? (own(row).fastest_on ?? null) : null)],
  ]);
}

function isUneven({ ranking, shared }: League): boolean {
  return ranking.some(({ instances }) => instances > shared.length);
}

function rankingNote(league: League, config: ResolvedConfig): string {
  const { common, shared } = league;
  const time = timeMetricOf(config);
  const { name, signed } = factsOf(config.metric);
  return [
    config.metric !== time &&
      `Ranked by ${config.metric === 'objective' ? 'the gap' : name}${signed ? '' : ', shown as a geometric mean'}.`,
    `PAR-2 is the mean ${time === 'total_ms' ? 'time' : factsOf(time).name}, with twice the ` +
      `${formatLimit(config.limits.timeout_ms)} limit for an unsolved instance.`,
    common.length > 0 && `The geometric mean is over the ${commonlySolved(common)}.`,
    config.task === 'optimise' &&
      'The gap is the mean relative distance from the best known objective, and 100% without a solution.',
    isUneven(league) &&
      'The contenders ran different instances, so any two are ranked on those that both ran. ' +
        `The virtual best is over the ${counted(shared.length, 'instance')} that all ran.`,
  ]
    .filter(Boolean)
    .join(' ');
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
