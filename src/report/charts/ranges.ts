import { quantileSorted } from 'simple-statistics';
import type { Analysis } from '../../analysis/analysis.ts';
import { type Attempt, type Entrant, measureAll, solved } from '../../analysis/attempts.ts';
import { MODEL_METRICS } from '../../analysis/summary.ts';
import { formatCount } from '../../analysis/wording.ts';
import { ascending, groupBy } from '../../core/lists.ts';
import { remembered } from '../../core/remember.ts';
import { logAxis, scaleOf } from './axes.ts';
import { type Chart, chartOf, type Heading, INK } from './chart.ts';
import { type Frame, OVERHANG, roomIn } from './frame.ts';
import { lookOf } from './looks.ts';
import { contenderChannels, namesOf, tooltipOf } from './marks.ts';
import { sharedAttempts } from './readings.ts';
import { LINE_HEIGHT, labelsFor, linesIn, widestOf, wrapped } from './text.ts';

const NATURAL_WIDTH = 540;
const PANEL = { widest: 360, narrowest: 110 };

interface Row {
  readonly contender: Entrant;
  readonly attempts: readonly (Attempt | undefined)[];
}

/** A counter's quartiles for each contender that has values. */
interface Panel {
  readonly metric: string;
  readonly ranges: readonly { readonly contender: Entrant; readonly quartiles: readonly number[] }[];
}

interface Ranges {
  readonly contenders: readonly Entrant[];
  readonly panels: readonly Panel[];
}

const modelSizesIn = remembered((analysis: Analysis) => {
  const rows = analysis.ranking.map(({ contender }) => ({
    contender,
    attempts: sharedAttempts(contender, analysis),
  }));
  return rangesOf(rows, MODEL_METRICS, analysis);
});

/** Contenders on one solver stand together, since only their counters can be compared. */
const effortsIn = remembered((analysis: Analysis) => {
  const all = analysis.leagues.flatMap(({ ranking, common }) =>
    ranking.map(({ contender }) => ({
      contender,
      attempts: common.map((position) => contender.attempts[position]).filter(solved),
    })),
  );
  const bySolver = groupBy(all, ({ contender }) => contender.solver);
  return rangesOf([...bySolver.values()].flat(), ['nodes', 'conflicts', 'propagations'], analysis);
});

function rangesOf(rows: readonly Row[], metrics: readonly string[], { manifest }: Analysis): Ranges {
  const panels = metrics.map((metric) => ({
    metric,
    ranges: rows.flatMap(({ contender, attempts }) => {
      const values = ascending(measureAll(attempts, metric, manifest.config.limits.timeout_ms));
      if (values.length === 0) return [];
      return { contender, quartiles: [0.25, 0.5, 0.75].map((share) => quantileSorted(values, share)) };
    }),
  }));
  return {
    contenders: rows.map(({ contender }) => contender),
    panels: panels.filter(({ ranges }) => ranges.length > 0),
  };
}

export function modelSizeChart(analysis: Analysis, frame: Frame): Chart[] {
  const notes = [
    'Of the model that the solver got. Marks are medians; lines span the middle half of the instances.',
  ];
  return rangeChart(
    { name: 'model-size', title: 'Model size', notes },
    modelSizesIn(analysis),
    analysis,
    frame,
  );
}

export function effortChart(analysis: Analysis, frame: Frame): Chart[] {
  const efforts = effortsIn(analysis);
  const notes = [
    'Marks are medians; lines span the middle half of the commonly solved instances.',
    new Set(efforts.contenders.map(({ solver }) => solver)).size > 1 &&
      'Solvers count differently: compare only contenders on the same one.',
  ];
  return rangeChart({ name: 'effort', title: 'Search effort', notes }, efforts, analysis, frame);
}

/** A row for each contender and a panel for each counter, leaving out those with no values. */
function rangeChart(
  heading: Heading,
  { contenders, panels }: Ranges,
  analysis: Analysis,
  frame: Frame,
): Chart[] {
  if (panels.length === 0) return [];
  const shown = new Set(panels.flatMap(({ ranges }) => ranges.map(({ contender }) => contender)));
  const looks = contenders.filter((one) => shown.has(one)).map((one) => lookOf(one, analysis, frame));
  const { color, shape } = contenderChannels(looks, null);
  const labelOf = (name: string): string => wrapped(name, Math.min(380, roomIn(frame) * 0.52));
  const across = roomIn(frame) - widestOf(namesOf(looks).map(labelOf)) - 10;
  const abreast =
    frame.width === undefined ? NATURAL_WIDTH / panels.length : across / panels.length - 2 * OVERHANG;
  const stacked = abreast < PANEL.narrowest;
  const width = Math.floor(stacked ? across - OVERHANG : Math.min(abreast, frame.width ?? PANEL.widest));

  const specs = panels.map(({ metric, ranges }, index) => {
    const scale = scaleOf(
      metric,
      ranges.flatMap(({ quartiles }) => quartiles),
    );
    const values = ranges.map(({ contender, quartiles }) => {
      const [low, middle, high] = quartiles.map(scale.place) as [number, number, number];
      return {
        contender: lookOf(contender, analysis, frame).name,
        low,
        middle,
        high,
        median: formatCount(quartiles[1]!),
      };
    });
    const x = logAxis(
      values.flatMap(({ low, high }) => [low, high]),
      scale.title,
      width,
    );
    const names = stacked ? values.map(({ contender }) => contender) : namesOf(looks);
    const labels = names.map(labelOf);
    const lines = Math.max(...labels.map(linesIn));
    const y = {
      field: 'contender',
      type: 'nominal' as const,
      scale: { domain: names },
      axis: {
        ...{ title: null, ticks: false, grid: true, labels: stacked || index === 0 },
        ...{ labelColor: INK, labelPadding: 8, labelExpr: labelsFor(names, labels) },
        labelOffset: { expr: `-${LINE_HEIGHT / 2} * (length(split(datum.label, '\\n')) - 1)` },
      },
    };
    const tooltip = tooltipOf('contender', 'median');
    return {
      width,
      height: (LINE_HEIGHT * lines + 6) * Math.max(names.length, 2),
      data: { values },
      layer: [
        {
          mark: { type: 'rule' as const, strokeWidth: 2, opacity: 0.6 },
          encoding: { y, x: { field: 'low', ...x }, x2: { field: 'high' }, color },
        },
        {
          mark: { type: 'point' as const, size: 60 },
          encoding: { y, x: { field: 'middle', ...x }, color, shape, tooltip },
        },
      ],
    };
  });
  return [
    chartOf(heading, frame, stacked ? { spacing: 14, vconcat: specs } : { spacing: 12, hconcat: specs }),
  ];
}
