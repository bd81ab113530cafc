import type { Analysis } from '../../analysis/analysis.ts';
import { measureAll, solved } from '../../analysis/attempts.ts';
import { positive } from '../../analysis/metrics.ts';
import { sizeBands } from '../../analysis/sizes.ts';
import { isPresent, medianOf } from '../../analysis/statistics.ts';
import { formatDuration, formatSizes } from '../../analysis/wording.ts';
import { distinct } from '../../core/lists.ts';
import { axisTitle, logAxis } from './axes.ts';
import { type Chart, chartOf, PLOT, plotted } from './chart.ts';
import { diagonalLayer } from './guides.ts';
import { lookOf } from './looks.ts';
import { contenderChannels, fadedUnlessPicked, PICK, tooltipOf } from './marks.ts';

/** Where the time goes, with a mark for each contender and size. */
export function phasesChart({ manifest, contenders, ranking }: Analysis): Chart[] {
  const bands = sizeBands(manifest.instances);
  const marks = ranking.flatMap(({ contender }) =>
    bands.flatMap((band) => {
      const attempts = band.positions.map((position) => contender.attempts[position]).filter(solved);
      const [encode, solve] = (['encode_ms', 'solve_ms'] as const).map((metric) =>
        medianOf(measureAll(attempts, metric, manifest.config.limits.timeout_ms)),
      );
      return isPresent(encode) && isPresent(solve) ? { contender, band, encode, solve } : [];
    }),
  );
  if (marks.length === 0) return [];

  const values = marks.map(({ contender, band, encode, solve }) => ({
    contender: lookOf(contender, contenders).name,
    step: band.from,
    size: formatSizes(band),
    encode_ms: plotted(positive('encode_ms', encode)),
    solve_ms: plotted(positive('solve_ms', solve)),
    encoding: formatDuration(encode),
    solving: formatDuration(solve),
  }));
  const x = logAxis(
    values.map((value) => value.encode_ms),
    axisTitle('encode_ms'),
    PLOT.width,
  );
  const y = logAxis(
    values.map((value) => value.solve_ms),
    axisTitle('solve_ms'),
    PLOT.height,
  );
  const position = { x: { field: 'encode_ms', ...x }, y: { field: 'solve_ms', ...y } };
  const shown = distinct(marks.map(({ contender }) => contender));
  const { color, shape } = contenderChannels(shown.map((contender) => lookOf(contender, contenders)));
  const encodingHeavy = marks.filter(({ encode, solve }) => encode > solve).length;
  const mixed = encodingHeavy > 0 && encodingHeavy < marks.length;
  const notes = [
    `Medians over the solved instances${bands.length > 1 ? ' of each size, joined in order of size' : ''}.`,
    mixed
      ? 'Below the dashed line, encoding takes longer than solving.'
      : `At every mark, ${encodingHeavy > 0 ? 'encoding' : 'solving'} takes the longer.`,
  ];
  return [
    chartOf('encode-solve', 'Solving time against encoding time', notes, {
      ...PLOT,
      data: { values },
      layer: [
        ...(mixed ? [diagonalLayer(x, y)] : []),
        {
          params: [PICK],
          mark: { type: 'line', strokeWidth: 1 },
          encoding: { ...position, color, order: { field: 'step' }, opacity: fadedUnlessPicked(0.6) },
        },
        {
          mark: { type: 'point', size: 64 },
          encoding: {
            ...position,
            color,
            shape,
            opacity: fadedUnlessPicked(),
            tooltip: tooltipOf('contender', 'size', 'encoding', 'solving'),
          },
        },
      ],
    }),
  ];
}
