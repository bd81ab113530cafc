import { extent } from 'simple-statistics';
import type { Analysis } from '../../analysis/analysis.ts';
import type { Inquiry } from '../../analysis/inquiries.ts';
import { factsOf } from '../../analysis/metrics.ts';
import { shortNames } from '../../analysis/names.ts';
import { decisionIn, sentenceOf } from '../../analysis/sentences.ts';
import { isPresent } from '../../analysis/statistics.ts';
import type { Verdict } from '../../analysis/verdicts.ts';
import { capitalised, formatInterval, formatNumber } from '../../analysis/wording.ts';
import { counted } from '../../core/lines.ts';
import { distinct, sumOf } from '../../core/lists.ts';
import { printable } from '../../core/markup.ts';
import { nameOf } from '../naming.ts';
import { type Axis, logAxis } from './axes.ts';
import {
  type Chart,
  chartOf,
  FAINT,
  INK,
  type Layer,
  MUTED,
  PAPER,
  panelTitle,
  plotted,
  WASH,
} from './chart.ts';
import { forestLayout } from './forest-layout.ts';
import type { Frame } from './frame.ts';
import { wordsWithout } from './looks.ts';
import { wrapped } from './text.ts';

/** An interval is cut off this factor beyond the furthest ratio, so that one wild interval cannot squash the rest. */
const REACH = 10;

/** Where its mark stands: at the ratio, or at its only bound if timeouts hide the rest. */
function centreOf({ ratio, low, high }: Verdict): number | null {
  return ratio ?? low ?? high;
}

/** Every overall verdict as a ratio with its interval: a panel for each question, all on one scale. */
export function forestChart({ manifest, findings, ranking }: Analysis, frame: Frame): Chart[] {
  const { margin } = manifest.config;
  const panels = findings
    .map((inquiry) => {
      const verdicts = inquiry.verdicts.map(({ overall }) => overall).filter((one) => centreOf(one) !== null);
      return { inquiry, rows: verdicts.map((verdict) => ({ verdict, ...textsOf(verdict, inquiry) })) };
    })
    .filter(({ rows }) => rows.length > 0);
  if (panels.length === 0 || ranking.every(({ solved }) => solved === 0)) return [];

  const rows = panels.flatMap((panel) => panel.rows);
  const all = rows.map(({ verdict }) => verdict);
  const [least, most] = extent([1, ...all.map((verdict) => centreOf(verdict)!)]);
  const cut = (end: number): number => plotted(Math.min(Math.max(end, least / REACH), most * REACH));
  const ends = all.flatMap(({ ratio, low, high }) => [low, ratio, high].filter(isPresent));
  const layout = forestLayout(rows, frame);
  const { width } = layout;
  const x = logAxis([...ends.map(cut), 1 / margin / 1.3, margin * 1.3], null, width);

  const vconcat = panels.map(({ inquiry, rows: own }, index) => {
    const { places, height } = layout.place(own);
    const ratio = `${capitalised(factsOf(inquiry.metric).name)} of ${inquiry.sides.join(' over ')}`;
    const values = own.map(({ verdict }, row) => ({
      ...places[row]!,
      ratio: plotted(centreOf(verdict)!),
      low: cut(verdict.low ?? centreOf(verdict)!),
      high: cut(verdict.high ?? centreOf(verdict)!),
      shape: verdict.ratio !== null ? 'square' : verdict.low !== null ? 'triangle-right' : 'triangle-left',
      verdict: verdict.decision,
      sentence: printable(sentenceOf(verdict, manifest.config)),
    }));
    // Where the texts stand between the intervals, the guides leave gaps for them.
    const stretches = layout.grid
      ? [{ top: 0, bottom: height }]
      : places.map(({ y }) => ({ top: Number(y) - 6, bottom: Number(y) + 10 }));
    const guides = stretches.map((stretch) => ({
      ...stretch,
      low: plotted(1 / margin),
      ratio: 1,
      high: margin,
    }));
    const axis = { ...x.axis, title: index === panels.length - 1 ? ['Ratio'] : null, grid: layout.grid };
    return {
      title: {
        ...panelTitle(inquiry.title, layout.titleWidth),
        subtitle: wrapped(ratio, layout.titleWidth).split('\n'),
        subtitlePadding: 3,
      },
      width,
      height,
      data: { values },
      layer: layersOf({ ...x, axis }, { values: guides }, layout.texts),
    };
  });
  const hidden = sumOf(findings, ({ verdicts }) => verdicts.length) - all.length;
  const notes = [
    'Geometric-mean ratios with widened 95% intervals. Left of 1, the first side is better.',
    `The shaded margin is a factor of ${margin}; a hollow mark is inconclusive.`,
    all.some(({ ratio }) => ratio === null) &&
      'An arrowhead is a bound: timeouts hide how far beyond it the ratio is.',
    ends.some((end) => end < least / REACH || end > most * REACH) && 'The longest intervals are cut off.',
    hidden > 0 && `Not shown, for lack of a ratio or an interval: ${counted(hidden, 'pair')}.`,
  ];
  return [chartOf({ name: 'forest', title: 'Verdicts', notes }, frame, { spacing: 16, vconcat })];
}

function textsOf(verdict: Verdict, inquiry: Inquiry): { pair: string; numbers: string; outcome: string } {
  const { picked, sides } = inquiry;
  const interval = formatInterval(verdict) ?? 'no interval';
  return {
    pair: pairName(verdict, inquiry),
    numbers: verdict.ratio === null ? interval : `${formatNumber(verdict.ratio)} (${interval})`,
    outcome: decisionIn(
      verdict,
      picked || isBaseline(inquiry) ? shortNames(verdict) : { a: sides[0], b: sides[1] },
    ),
  };
}

/** Whether several contenders are each set against the same one. */
function isBaseline({ pairs, sides }: Inquiry): boolean {
  return pairs.length > 1 && pairs.every(({ b }) => b.label === sides[1]);
}

/** What sets this pair apart from the others of its question. */
function pairName({ a, b }: Verdict, inquiry: Inquiry): string {
  const { sides, picked } = inquiry;
  if (picked || isBaseline(inquiry)) return nameOf(a);
  if (a.label === sides[0] && b.label === sides[1]) return '';
  const rests = [wordsWithout(sides[0], a.label), wordsWithout(sides[1], b.label)];
  const custom = rests[0]!.join(' ') === a.label || rests[1]!.join(' ') === b.label;
  return custom ? `${a.label} over ${b.label}` : distinct(rests.flat()).join(' ');
}

function layersOf(
  x: Axis,
  guides: { values: object[] },
  texts: ReturnType<typeof forestLayout>['texts'],
): Layer[] {
  const pixels = (field: string) => ({ field, type: 'quantitative' as const, scale: null, axis: null });
  const y = pixels('y');
  const undecided = { field: 'verdict', equal: 'inconclusive' };
  const color = { condition: { test: undecided, value: MUTED }, value: INK };
  const upright = { y: pixels('top'), y2: { field: 'bottom' } };
  const span = { x: { field: 'low', ...x }, x2: { field: 'high' } };
  return [
    { data: guides, mark: { type: 'rect', color: WASH }, encoding: { ...span, ...upright } },
    {
      data: guides,
      mark: { type: 'rule', color: FAINT },
      encoding: { x: { field: 'ratio', ...x }, ...upright },
    },
    { mark: { type: 'rule', strokeWidth: 1.5 }, encoding: { ...span, y, color } },
    {
      mark: { type: 'point', size: 50, filled: false, strokeWidth: 1.3 },
      encoding: {
        x: { field: 'ratio', ...x },
        y,
        shape: { field: 'shape', type: 'nominal', scale: null },
        stroke: color,
        fill: { ...color, condition: { test: undecided, value: PAPER } },
        tooltip: { field: 'sentence' },
      },
    },
    ...texts.map(
      ({ field, left, align }): Layer => ({
        mark: { type: 'text', x: left, align, baseline: 'top' },
        encoding: { y: pixels('top'), text: { field }, color },
      }),
    ),
  ];
}
