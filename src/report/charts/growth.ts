import { chunk, quantileSorted } from 'simple-statistics';
import type { Analysis } from '../../analysis/analysis.ts';
import { type Contender, solved, tried } from '../../analysis/attempts.ts';
import { positive } from '../../analysis/metrics.ts';
import { type SizeBand, sizeBands } from '../../analysis/sizes.ts';
import { medianOf } from '../../analysis/statistics.ts';
import { formatDuration } from '../../analysis/wording.ts';
import { ascending, distinct, groupBy } from '../../core/lists.ts';
import type { Manifest } from '../../results/manifest.ts';
import { axisTitle, logAxis } from './axes.ts';
import { type Chart, chartOf, chartText, type Layer, PANEL_TITLE, PLOT, plotted } from './chart.ts';
import { limitLayers } from './guides.ts';
import { lookOf, variantOf } from './looks.ts';
import { contenderChannels, fadedUnlessPicked, PICK, tooltipOf } from './marks.ts';

/** More bands of spread than this hide each other, so the contenders are then split into panels. */
const MOST_IN_ONE_PLOT = 6;
const MOST_PANELS = 9;
const PANEL = { width: 230, height: 190 };

/** Time against size, with the spread among the instances of a size. */
export function growthChart({ manifest, contenders, ranking }: Analysis): Chart[] {
  const bands = sizeBands(manifest.instances);
  const able = ranking.map(({ contender }) => contender).filter(({ attempts }) => attempts.some(tried));
  const panels = panelsOf(able).map(([title, members]) => ({
    title,
    members,
    rows: members.flatMap((contender) =>
      bands.flatMap((band) => spreadIn(band, contender, manifest, lookOf(contender, contenders).name)),
    ),
  }));
  const rows = panels.flatMap((panel) => panel.rows);
  const sizes = distinct(rows.map(({ size }) => size));
  if (sizes.length < 2 || ranking.every((standing) => standing.solved === 0)) return [];

  const { width, height } = panels.length > 1 ? PANEL : PLOT;
  const capped = able.some(({ attempts }) => attempts.some((attempt) => tried(attempt) && !solved(attempt)));
  const limitMs = capped ? [manifest.config.limits.timeout_ms] : [];
  const y = logAxis(
    [...rows.flatMap(({ low, high }) => [low, high]), ...limitMs],
    axisTitle('total_ms'),
    height,
  );
  const x = logAxis(sizes, 'Instance size', width);
  const banded = bands.some(({ from, to }) => from < to);
  const ticks = banded ? {} : { values: ascending(sizes), labelOverlap: 'greedy' as const };
  const { color, shape } = contenderChannels(
    panels.flatMap(({ members }) => members.map((contender) => lookOf(contender, contenders))),
  );
  const at = (field: string) => ({
    x: { field: 'size', ...x, axis: { ...x.axis, ...ticks } },
    y: { field, ...y },
  });
  const layers = (first: boolean): Layer[] => [
    ...limitMs.flatMap((limit) => limitLayers(limit, y)),
    {
      ...(first && { params: [PICK] }),
      mark: 'area',
      encoding: { ...at('low'), y2: { field: 'high' }, color, opacity: fadedUnlessPicked(0.13) },
    },
    { mark: 'line', encoding: { ...at('ms'), color, opacity: fadedUnlessPicked() } },
    {
      mark: 'point',
      encoding: {
        ...at('ms'),
        color,
        shape,
        opacity: fadedUnlessPicked(),
        tooltip: tooltipOf('contender', 'size', 'median', 'solved'),
      },
    },
  ];
  const notes = [
    'Lines join medians; bands span the middle half of the instances.',
    banded && `Neighbouring sizes are pooled into ${bands.length} groups, each at its median size.`,
    capped && 'Unsolved instances count as the limit.',
  ];
  return [
    chartOf('growth', 'Time against size', notes, {
      columns: panels.length === 4 ? 2 : 3,
      spacing: 24,
      concat: panels.map(({ title, rows: values }, index) => ({
        ...(title !== '' && { title: { text: chartText(title), limit: width, ...PANEL_TITLE } }),
        width,
        height,
        data: { values },
        layer: layers(index === 0),
      })),
    }),
  ];
}

/** A panel holds the encodings that are run alike. Failing that, it holds one encoding, run in several ways. */
function panelsOf(contenders: readonly Contender[]): [string, readonly Contender[]][] {
  if (contenders.length <= MOST_IN_ONE_PLOT) return [['', contenders]];
  const ways = [variantOf, ({ solver }: Contender) => solver, ({ encoding }: Contender) => encoding];
  const splits = ways.map((way) => [...groupBy(contenders, way)]);
  const useful = splits.find(
    ({ length }) => length > 1 && length <= MOST_PANELS && length <= contenders.length / 2,
  );
  return useful ?? chunk([...contenders], MOST_IN_ONE_PLOT).map((members) => ['', members]);
}

interface Spread {
  readonly contender: string;
  readonly size: number;
  readonly low: number;
  readonly ms: number;
  readonly high: number;
  readonly median: string;
  readonly solved: string;
}

function spreadIn({ positions }: SizeBand, contender: Contender, manifest: Manifest, name: string): Spread[] {
  const attempts = positions.map((position) => contender.attempts[position]).filter(tried);
  if (attempts.length === 0) return [];
  const times = ascending(attempts.map((attempt) => positive('total_ms', attempt.time_ms)));
  const quantile = (share: number): number => plotted(quantileSorted(times, share));
  const size = medianOf(positions.map((position) => manifest.instances[position]!.size))!;
  return [
    {
      contender: name,
      size: Math.max(1, Math.round(size)),
      low: quantile(0.25),
      ms: quantile(0.5),
      high: quantile(0.75),
      median: formatDuration(quantile(0.5)),
      solved: `${attempts.filter(solved).length} of ${attempts.length}`,
    },
  ];
}
