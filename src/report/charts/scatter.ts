import type { Analysis } from '../../analysis/analysis.ts';
import { type Attempt, measure, solved, tried } from '../../analysis/attempts.ts';
import { METRIC_FACTS } from '../../analysis/metrics.ts';
import { isPresent } from '../../analysis/statistics.ts';
import type { Finding } from '../../analysis/verdicts.ts';
import { formatCount, metricFormat } from '../../analysis/wording.ts';
import { distinct } from '../../core/lists.ts';
import { printable } from '../../core/markup.ts';
import { type LogAxis, logAxis, onLogScale } from './axes.ts';
import { type Chart, chartOf, type Layer, plotted, thinned, WASH, wrapped } from './chart.ts';
import { diagonalLayer, GUIDE_LABEL } from './guides.ts';
import { lookOf } from './looks.ts';
import { contenderChannels, fadedUnlessPicked, PICK, tooltipOf } from './marks.ts';

const SIDE = 380;
/** The width in pixels of the strips, along the top and the right, that hold unsolved instances. */
const EDGE = 18;
const MOST_POINTS = 500;

/** An instance under both of a pair. `null` stands for an unsolved instance, which has no value. */
interface Point {
  readonly pair: number;
  readonly position: number;
  readonly a: number | null;
  readonly b: number | null;
}

/** For each question, one side against the other on every instance. */
export function scatterCharts(analysis: Analysis): Chart[] {
  return analysis.findings.flatMap((finding, index) =>
    scatterChart(`scatter-${index + 1}`, finding, analysis),
  );
}

function scatterChart(name: string, finding: Finding, { manifest, contenders }: Analysis): Chart[] {
  const { title, metric, sides, pairs } = finding;
  const all = pointsOf(finding, manifest.config.limits.timeout_ms);
  const points = thinned(all, MOST_POINTS);
  const measured = points.flatMap(({ a, b }) => [a, b]).filter(isPresent);
  if (measured.length === 0) return [];

  const scale = onLogScale(metric, measured);
  const inner = logAxis(measured.map(scale.place), null, SIDE);
  const hasEdges = points.some(({ a, b }) => a === null || b === null);
  const [least, most] = inner.scale.domain;
  const beyond = (pixels: number): number => plotted(most * (most / least) ** (pixels / SIDE));
  const axisFor = (side: string): LogAxis => ({
    ...inner,
    scale: { ...inner.scale, domain: [least, hasEdges ? beyond(EDGE) : most] },
    axis: {
      ...inner.axis,
      values: inner.axis.values.filter((tick) => !hasEdges || tick < beyond(-4)),
      title: wrapped(`${scale.title} of ${side}`, 58),
    },
  });
  const [y, x] = [axisFor(sides[0]), axisFor(sides[1])];

  const format = metricFormat(metric);
  const values = points.map(({ pair, position, a, b }) => {
    const show = (value: number | null, side: 'a' | 'b'): string =>
      value === null ? pairs[pair]![side].attempts[position]!.status : format(value);
    return {
      contender: lookOf(pairs[pair]!.a, contenders).name,
      instance: printable(manifest.instances[position]!.name),
      y: a === null ? beyond(EDGE / 2) : scale.place(a),
      x: b === null ? beyond(EDGE / 2) : scale.place(b),
      result: `${show(a, 'a')} against ${show(b, 'b')}`,
    };
  });
  const looks = distinct(
    pairs.filter((_, pair) => all.some((point) => point.pair === pair)).map(({ a }) => a),
  ).map((contender) => lookOf(contender, contenders));
  const notes = [
    `A mark for each instance${pairs.length > 1 ? ' and pair' : ''}. Above the diagonal, ${sides[1]} is better.`,
    hasEdges && 'The shaded edges hold timeouts and failures.',
    points.length < all.length &&
      `Shown are ${points.length} of ${formatCount(all.length)} marks, evenly spaced by ratio.`,
  ];
  return [
    chartOf(name, title, notes, {
      width: SIDE,
      height: SIDE,
      data: { values },
      layer: [
        ...(hasEdges ? edgeLayers() : []),
        diagonalLayer(x, y),
        {
          params: [PICK],
          mark: { type: 'point', size: points.length > 150 ? 30 : 48 },
          encoding: {
            x: { field: 'x', ...x },
            y: { field: 'y', ...y },
            ...contenderChannels(looks, { legend: pairs.length > 1 }),
            opacity: fadedUnlessPicked(0.75),
            tooltip: tooltipOf('instance', 'contender', 'result'),
          },
        },
      ],
    }),
  ];
}

/** In order of ratio, so that thinning keeps the shape of the cloud. */
function pointsOf({ pairs, metric }: Finding, limitMs: number): Point[] {
  const reading = (attempt: Attempt): number | null | undefined => {
    if (solved(attempt)) return measure(attempt.runs, metric, limitMs) ?? undefined;
    return METRIC_FACTS[metric].unsolved === 'measured' ? measure(attempt.runs, metric, limitMs) : null;
  };
  const points = pairs.flatMap((sides, pair) =>
    sides.a.attempts.flatMap((attempt, position) => {
      const other = sides.b.attempts[position];
      if (!tried(attempt) || !tried(other)) return [];
      const [a, b] = [reading(attempt), reading(other)];
      return a === undefined || b === undefined ? [] : { pair, position, a, b };
    }),
  );
  const ratio = ({ a, b }: Point): number => ((a ?? 1e30) + 1e-6) / ((b ?? 1e30) + 1e-6);
  return points.sort((one, other) => ratio(one) - ratio(other));
}

function edgeLayers(): Layer[] {
  const data = { values: [{}] };
  const width = (EDGE * SIDE) / (SIDE + EDGE);
  const strip = { type: 'rect' as const, color: WASH };
  const label = { ...GUIDE_LABEL, text: 'unsolved' };
  return [
    { data, mark: { ...strip, x: 1, x2: SIDE, y: 0, y2: width } },
    { data, mark: { ...strip, x: SIDE - width, x2: SIDE, y: 0, y2: SIDE } },
    { data, mark: { ...label, x: -6, y: width / 2, align: 'right' } },
  ];
}
