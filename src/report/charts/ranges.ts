import { quantileSorted } from 'simple-statistics';
import type { Analysis } from '../../analysis/analysis.ts';
import { type Attempt, type Contender, measureAll, solved } from '../../analysis/attempts.ts';
import { MODEL_METRICS } from '../../analysis/summary.ts';
import { formatCount } from '../../analysis/wording.ts';
import { ascending, groupBy } from '../../core/lists.ts';
import type { Metric } from '../../results/record.ts';
import { commonlySolved } from '../tables.ts';
import { logAxis, onLogScale } from './axes.ts';
import { type Chart, chartOf, INK } from './chart.ts';
import { lookOf } from './looks.ts';
import { contenderChannels, tooltipOf } from './marks.ts';

const ROW_HEIGHT = 21;
const TOTAL_WIDTH = 540;

interface Row {
  readonly contender: Contender;
  readonly attempts: readonly (Attempt | undefined)[];
}

export function modelSizeChart(analysis: Analysis): Chart[] {
  const rows = analysis.ranking.map(({ contender }) => ({ contender, attempts: contender.attempts }));
  const notes = [
    'Of the model that the solver got. Marks are medians; lines span the middle half of the instances.',
  ];
  return rangeChart('model-size', 'Model size', notes, rows, MODEL_METRICS, analysis);
}

/** Contenders on one solver stand together, since only their counters can be compared. */
export function effortChart(analysis: Analysis): Chart[] {
  const { ranking, common } = analysis;
  const bySolver = groupBy(ranking, ({ contender }) => contender.solver);
  const rows = [...bySolver.values()].flat().map(({ contender }) => ({
    contender,
    attempts: common.map((position) => contender.attempts[position]).filter(solved),
  }));
  const notes = [
    `Marks are medians; lines span the middle half of the ${commonlySolved(common)}.`,
    bySolver.size > 1 && 'Solvers count differently: compare only contenders on the same one.',
  ];
  return rangeChart('effort', 'Search effort', notes, rows, ['nodes', 'conflicts', 'propagations'], analysis);
}

/** A row for each contender and a panel for each counter, leaving out those with no values. */
function rangeChart(
  name: string,
  title: string,
  notes: readonly (string | false)[],
  rows: readonly Row[],
  metrics: readonly Metric[],
  { manifest, contenders }: Analysis,
): Chart[] {
  const panels = metrics
    .map((metric) => ({
      metric,
      ranges: rows.flatMap(({ contender, attempts }) => {
        const values = ascending(measureAll(attempts, metric, manifest.config.limits.timeout_ms));
        if (values.length === 0) return [];
        return { contender, quartiles: [0.25, 0.5, 0.75].map((share) => quantileSorted(values, share)) };
      }),
    }))
    .filter(({ ranges }) => ranges.length > 0);
  if (panels.length === 0) return [];

  const looks = rows
    .filter((row) => panels.some(({ ranges }) => ranges.some(({ contender }) => contender === row.contender)))
    .map(({ contender }) => lookOf(contender, contenders));
  const { color, shape } = contenderChannels(looks, { legend: false });
  const width = Math.min(360, TOTAL_WIDTH / panels.length);
  const hconcat = panels.map(({ metric, ranges }, index) => {
    const scale = onLogScale(
      metric,
      ranges.flatMap(({ quartiles }) => quartiles),
    );
    const values = ranges.map(({ contender, quartiles }) => {
      const [low, middle, high] = quartiles.map(scale.place) as [number, number, number];
      return {
        contender: lookOf(contender, contenders).name,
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
    const y = {
      field: 'contender',
      type: 'nominal' as const,
      scale: { domain: color.scale.domain },
      axis: { title: null, labels: index === 0, labelColor: INK, labelPadding: 8, ticks: false, grid: true },
    };
    return {
      width,
      height: ROW_HEIGHT * Math.max(looks.length, 3),
      data: { values },
      layer: [
        {
          mark: { type: 'rule' as const, strokeWidth: 2, opacity: 0.6 },
          encoding: { y, x: { field: 'low', ...x }, x2: { field: 'high' }, color },
        },
        {
          mark: { type: 'point' as const, size: 64 },
          encoding: {
            y,
            x: { field: 'middle', ...x },
            color,
            shape,
            tooltip: tooltipOf('contender', 'median'),
          },
        },
      ],
    };
  });
  return [chartOf(name, title, notes, { spacing: 20, hconcat })];
}
