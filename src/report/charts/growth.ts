import { chunk } from 'simple-statistics';
import type { Analysis } from '../../analysis/analysis.ts';
import type { Entrant } from '../../analysis/attempts.ts';
import { factsOf } from '../../analysis/metrics.ts';
import { sizeBands } from '../../analysis/sizes.ts';
import { capitalised, metricFormat } from '../../analysis/wording.ts';
import { ascending, distinct, groupBy, range } from '../../core/lists.ts';
import { sizeTitle } from '../naming.ts';
import { logAxis, scaleOf, widthOf } from './axes.ts';
import { type Chart, chartOf, type Layer, LINE, panelTitle, plotted } from './chart.ts';
import { type Frame, layoutIn, OVERHANG, plotHeight, roomIn } from './frame.ts';
import { limitLayers } from './guides.ts';
import { lookOf, variantOf } from './looks.ts';
import { contenderChannels, fadedUnlessPicked, namesOf, PICK, tooltipOf } from './marks.ts';
import { cautionsOn, costMetricOf } from './readings.ts';
import { spreadsOf } from './spreads.ts';

/** More bands of spread than this hide each other, so the contenders are then split into panels. */
const MOST_IN_ONE_PLOT = 6;
const MOST_PANELS = 9;
const PANEL = { width: 230, height: 170, narrowest: 170, spacing: 12 };
const FIT_STEPS = 16;

/** Cost against size, with the spread among the instances of a size, and the law of growth that was fitted. */
export function growthChart(analysis: Analysis, frame: Frame): Chart[] {
  const { manifest, ranking, growth } = analysis;
  const { config } = manifest;
  const metric = costMetricOf(config);
  const facts = factsOf(metric);
  const bands = sizeBands(manifest.instances);
  const spreads = new Map(ranking.map(({ contender }) => [contender, spreadsOf(contender, bands, analysis)]));
  const all = [...spreads.values()].flat();
  const sizes = ascending(distinct(all.map(({ size }) => size)));
  if (sizes.length < 2 || all.every(({ solved }) => solved === 0)) return [];

  const groups = panelsOf([...spreads.keys()].filter((contender) => spreads.get(contender)!.length > 0));
  const quartiles = all.flatMap((spread) => spread.quartiles);
  const scale = scaleOf(metric, quartiles);
  const unsolved = all.some(({ solved, instances }) => solved < instances);
  const limitMs = unsolved && facts.unsolved === 'limit' ? [config.limits.timeout_ms] : [];
  const height = groups.length > 1 ? PANEL.height : plotHeight(frame);
  const y = logAxis([...quartiles.map(scale.place), ...limitMs], scale.title, height);

  const lookFor = (contender: Entrant) => lookOf(contender, analysis, frame);
  const looks = groups.flatMap(([, members]) => members.map(lookFor));
  const beside = widthOf(y) + OVERHANG + PANEL.spacing;
  const natural = groups.length > 1 ? { natural: PANEL.width } : {};
  const layout = layoutIn(frame, widthOf(y), namesOf(looks), natural);
  const across =
    frame.width === undefined ? Infinity : Math.min(layout.width + beside, roomIn(frame) + PANEL.spacing);
  const fitting = Math.max(1, Math.floor(across / (PANEL.narrowest + beside)));
  const columns = Math.min(fitting, groups.length === 4 ? 2 : 3, groups.length);
  const width = Math.min(layout.width, Math.floor(across / columns) - beside);
  const x = logAxis(sizes, sizeTitle(config), width);
  const banded = bands.some(({ from, to }) => from < to);
  const ticks = banded ? {} : { values: sizes, labelOverlap: 'greedy' as const };

  const rowsOf = (contender: Entrant) =>
    spreads.get(contender)!.map(({ size, quartiles: [low, median, high], solved, instances }) => ({
      ...{ contender: lookFor(contender).name, size, low: scale.place(low), high: scale.place(high) },
      ...{
        value: scale.place(median),
        median: metricFormat(metric)(median),
        solved: `${solved} of ${instances}`,
      },
    }));
  const fits = growth.filter((fit) => fit.metric === metric);
  const curveOf = ({ contender, from, to, at }: (typeof fits)[number]) =>
    range(FIT_STEPS + 1).flatMap((step) => {
      const size = Math.max(1, from) * (to / Math.max(1, from)) ** (step / FIT_STEPS);
      const value = scale.place(at(size));
      return value > 0 ? { contender: lookFor(contender).name, size: plotted(size), value } : [];
    });

  const { color, shape } = contenderChannels(looks, layout.legend);
  const place = (field: string, opacity?: number) => ({
    x: { field: 'size', ...x, axis: { ...x.axis, ...ticks } },
    y: { field, ...y },
    color,
    opacity: fadedUnlessPicked(opacity),
  });
  const layersOf = (members: readonly Entrant[], first: boolean): Layer[] => [
    ...limitMs.flatMap((limit) => limitLayers(limit, y)),
    {
      ...(first && { params: [PICK] }),
      mark: 'area',
      encoding: { ...place('low', 0.13), y2: { field: 'high' } },
    },
    {
      data: { values: fits.filter(({ contender }) => members.includes(contender)).flatMap(curveOf) },
      mark: { type: 'line', strokeWidth: 1.2, strokeDash: [1.5, 2.5], clip: true },
      encoding: place('value'),
    },
    { mark: LINE, encoding: place('value') },
    {
      mark: 'point',
      encoding: { ...place('value'), shape, tooltip: tooltipOf('contender', 'size', 'median', 'solved') },
    },
  ];
  const notes = [
    'Lines join medians; bands span the middle half of the instances.',
    fits.length > 0 && 'Dotted lines are the fitted laws of growth.',
    banded && `Neighbouring sizes are pooled into ${bands.length} groups, each at its median size.`,
    limitMs.length > 0 && 'Unsolved instances count as the limit.',
    !facts.unsolved &&
      ranking.some(({ solved, instances }) => solved < instances) &&
      'A size is shown only where most instances were solved, and a band ends at the largest known value.',
    ...cautionsOn(analysis),
  ];
  const title = `${facts.unsolved === 'limit' ? 'Time' : capitalised(facts.name)} against size`;
  return [
    chartOf({ name: 'growth', title, notes }, frame, {
      columns,
      spacing: PANEL.spacing,
      config: columns === 1 ? layout.config : {},
      concat: groups.map(([name, members], index) => ({
        ...(name !== '' && { title: panelTitle(name, width) }),
        width,
        height,
        data: { values: members.flatMap(rowsOf) },
        layer: layersOf(members, index === 0),
      })),
    }),
  ];
}

/** A panel holds the encodings that are run alike. Failing that, it holds one encoding, run in several ways. */
function panelsOf(contenders: readonly Entrant[]): [string, readonly Entrant[]][] {
  if (contenders.length <= MOST_IN_ONE_PLOT) return [['', contenders]];
  const ways = [variantOf, ({ solver }: Entrant) => solver, ({ encoding }: Entrant) => encoding];
  const splits = ways.map((way) => [...groupBy(contenders, way)]);
  const useful = splits.find(
    ({ length }) => length > 1 && length <= MOST_PANELS && length <= contenders.length / 2,
  );
  return useful ?? chunk([...contenders], MOST_IN_ONE_PLOT).map((members) => ['', members]);
}
