import { formatDuration } from '../../analysis/wording.ts';
import type { LogAxis } from './axes.ts';
import type { Layer } from './chart.ts';
import { GUIDE, GUIDE_LABEL } from './marks.ts';

/** A labelled line across a time axis at the limit. */
export function limitLayers(limitMs: number, axis: LogAxis): Layer[] {
  const data = { values: [{ ms: limitMs }] };
  const y = { field: 'ms', ...axis };
  const text = `${formatDuration(limitMs)} limit`;
  return [
    { data, mark: GUIDE, encoding: { y } },
    {
      data,
      mark: { ...GUIDE_LABEL, text, x: 5, align: 'left', baseline: 'bottom', dy: -2 },
      encoding: { y },
    },
  ];
}

/** The line on which y is `factor` times x, if it crosses the plot. */
export function diagonalLayers(x: LogAxis, y: LogAxis, factor = 1): Layer[] {
  const from = Math.max(x.scale.domain[0], y.scale.domain[0] / factor);
  const to = Math.min(x.scale.domain[1], y.scale.domain[1] / factor);
  if (from >= to) return [];
  return [
    {
      data: { values: [{ x: from, y: from * factor, x2: to, y2: to * factor }] },
      mark: GUIDE,
      encoding: {
        x: { field: 'x', ...x },
        y: { field: 'y', ...y },
        x2: { field: 'x2' },
        y2: { field: 'y2' },
      },
    },
  ];
}
