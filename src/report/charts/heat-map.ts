import { extent } from 'simple-statistics';
import type { Analysis } from '../../analysis/analysis.ts';
import { positive } from '../../analysis/metrics.ts';
import type { Standing } from '../../analysis/summary.ts';
import { formatCount, formatDuration } from '../../analysis/wording.ts';
import { distinct, groupBy } from '../../core/lists.ts';
import { printable } from '../../core/markup.ts';
import { logAxis } from './axes.ts';
import { type Chart, chartOf, chartText, INK, plotted, WASH } from './chart.ts';
import { tooltipOf } from './marks.ts';

const CELL = { width: 104, height: 42 };
/** One hue from light to dark, which reads the same in any colour vision and in grey. */
const SHADES = ['#e3f0fa', '#6baed6', '#08306b'];
/** The share of the colour scale past which white text is the easier to read. */
const DARK_FROM = 0.6;

/** PAR-2 by encoding and solver. It takes two of each to be more than the ranking. */
export function heatMapChart({ ranking }: Analysis): Chart[] {
  const run = ranking.filter(({ instances }) => instances > 0);
  const groups = [
    ...groupBy(run, ({ contender }) => JSON.stringify([contender.encoding, contender.solver])).values(),
  ];
  const cells = groups.map(([best]) => cellOf(best!));
  const encodings = distinct(cells.map(({ encoding }) => encoding));
  const solvers = distinct(cells.map(({ solver }) => solver));
  const scores = cells.flatMap(({ par2_ms }) => par2_ms ?? []);
  if (encodings.length < 2 || solvers.length < 2 || scores.length === 0) return [];

  const height = CELL.height * encodings.length;
  const { scale, axis } = logAxis(extent(scores), null, 200);
  const [least, most] = scale.domain;
  const dark = { field: 'par2_ms', gt: plotted(least * (most / least) ** DARK_FROM) };
  const ink = { condition: { test: dark, value: 'white' }, value: INK };
  const plain = { ticks: false, domain: false, labelColor: INK, labelPadding: 8 };
  const notes = [
    'PAR-2 is the mean time, with twice the limit for an unsolved instance.',
    `Lighter is better.${groups.some((group) => group.length > 1) ? ' A cell shows the best of its options.' : ''}`,
  ];
  const tile = { type: 'rect' as const, stroke: 'white', strokeWidth: 2, cornerRadius: 4 };
  return [
    chartOf('heat-map', 'Encodings by solver', notes, {
      width: CELL.width * solvers.length,
      height,
      data: { values: cells },
      encoding: {
        x: {
          field: 'solver',
          type: 'nominal',
          scale: { domain: solvers },
          axis: { ...plain, title: 'Solver', orient: 'top', labelAngle: 0, labelLimit: CELL.width - 6 },
        },
        y: {
          field: 'encoding',
          type: 'nominal',
          scale: { domain: encodings },
          axis: { ...plain, title: 'Encoding' },
        },
        tooltip: tooltipOf('contender', 'score', 'solved'),
      },
      layer: [
        { mark: { ...tile, color: WASH } },
        {
          transform: [{ filter: { field: 'par2_ms', valid: true } }],
          mark: tile,
          encoding: {
            color: {
              field: 'par2_ms',
              type: 'quantitative',
              scale: { ...scale, range: SHADES },
              legend: {
                title: 'PAR-2 (ms)',
                values: axis.values,
                labelExpr: axis.labelExpr,
                gradientLength: Math.min(200, Math.max(70, height - 18)),
                gradientThickness: 10,
              },
            },
          },
        },
        {
          mark: { type: 'text', dy: -6, fontWeight: 'bold', fontSize: 11 },
          encoding: { text: { field: 'score' }, color: ink },
        },
        { mark: { type: 'text', dy: 8, fontSize: 9 }, encoding: { text: { field: 'solved' }, color: ink } },
      ],
    }),
  ];
}

interface HeatCell {
  readonly contender: string;
  readonly encoding: string;
  readonly solver: string;
  readonly par2_ms: number | null;
  readonly score: string;
  readonly solved: string;
}

function cellOf({ contender, instances, solved, unsupported, par2_ms }: Standing): HeatCell {
  const excuse = contender.trusted ? unsupported === instances && 'unsupported' : 'WRONG';
  return {
    contender: printable(contender.label),
    encoding: chartText(contender.encoding),
    solver: chartText(contender.solver),
    par2_ms: excuse || solved === 0 ? null : plotted(positive('total_ms', par2_ms!)),
    score: excuse || (solved === 0 ? '–' : formatDuration(par2_ms!)),
    solved: solved === instances ? 'all solved' : `${formatCount(instances - solved)} unsolved`,
  };
}
