import { extent } from 'simple-statistics';
import type { Analysis } from '../../analysis/analysis.ts';
import { METRIC_FACTS } from '../../analysis/metrics.ts';
import { outcomeIn, sentenceOf, shortNames } from '../../analysis/sentences.ts';
import type { Finding, Verdict } from '../../analysis/verdicts.ts';
import { capitalised, formatInterval, formatNumber } from '../../analysis/wording.ts';
import { distinct } from '../../core/lists.ts';
import { printable } from '../../core/markup.ts';

import { nameOf } from '../tables.ts';
import { type LogAxis, logAxis } from './axes.ts';
import {
  type Chart,
  chartOf,
  FAINT,
  INK,
  type Layer,
  MUTED,
  PANEL_TITLE,
  plotted,
  WASH,
  wrapped,
} from './chart.ts';

import { wordsWithout } from './looks.ts';

const WIDTH = 320;
const ROW_HEIGHT = 20;
/** An interval is cut off this factor beyond the furthest ratio, so that one wild interval cannot squash the rest. */
const REACH = 10;

/** Every overall verdict as a ratio with its interval: a panel for each question, all on one scale. */
export function forestChart(analysis: Analysis): Chart[] {
  const { manifest, findings, ranking } = analysis;
  const { margin } = manifest.config;
  const panels = findings
    .map((finding) => ({
      finding,
      verdicts: finding.verdicts.map(({ overall }) => overall).filter(({ ratio }) => ratio !== null),
    }))
    .filter(({ verdicts }) => verdicts.length > 0);
  if (panels.length === 0 || ranking.every(({ solved }) => solved === 0)) return [];

  const all = panels.flatMap(({ verdicts }) => verdicts);
  const [least, most] = extent([1, ...all.map(({ ratio }) => ratio!)]);
  const cut = (end: number): number => plotted(Math.min(Math.max(end, least / REACH), most * REACH));
  const ends = all.flatMap(({ ratio, low, high }) => [low ?? ratio!, high ?? ratio!]);
  const x = logAxis([...ends.map(cut), 1 / margin / 1.3, margin * 1.3], null, WIDTH);

  const vconcat = panels.map(({ finding, verdicts }, index) => ({
    title: {
      ...PANEL_TITLE,
      text: wrapped(finding.title, 76),
      subtitle: wrapped(
        `${capitalised(METRIC_FACTS[finding.metric].name)} of ${finding.sides.join(' over ')}`,
        90,
      ),
      subtitlePadding: 3,
    },
    width: WIDTH,
    height: ROW_HEIGHT * verdicts.length + 6,
    data: {
      values: verdicts.map((verdict, row) => ({
        y: ROW_HEIGHT * (row + 0.5) + 3,
        pair: printable(pairName(verdict, finding)),
        ratio: plotted(verdict.ratio!),
        low: cut(verdict.low ?? verdict.ratio!),
        high: cut(verdict.high ?? verdict.ratio!),
        verdict: verdict.decision,
        numbers: `${formatNumber(verdict.ratio!)} (${formatInterval(verdict) ?? 'no interval'})${verdict.capped ? ' †' : ''}`,
        outcome: printable(
          outcomeIn(
            verdict,
            finding.picked ? shortNames(verdict) : { a: finding.sides[0], b: finding.sides[1] },
          ),
        ),
        sentence: printable(sentenceOf(verdict, manifest.config)),
      })),
    },
    layer: layersOf(
      { ...x, axis: { ...x.axis, title: index === panels.length - 1 ? 'Ratio' : null } },
      margin,
    ),
  }));
  const notes = [
    'Geometric-mean ratios with widened 95% intervals. Left of 1, the first side is better.',
    `The shaded margin is a factor of ${margin}; a hollow mark is inconclusive.`,
    all.some(({ capped }) => capped) && '† Some times are capped at the limit.',
    ends.some((end) => end < least / REACH || end > most * REACH) && 'The longest intervals are cut off.',
  ];
  return [chartOf('forest', 'Verdicts', notes, { spacing: 18, vconcat })];
}

/** What sets this pair apart from the others of its question. */
function pairName({ a, b }: Verdict, { sides, picked }: Finding): string {
  if (picked) return nameOf(a);
  if (a.label === sides[0] && b.label === sides[1]) return '';
  const rests = [wordsWithout(sides[0], a.label), wordsWithout(sides[1], b.label)];
  const custom = rests[0]!.join(' ') === a.label || rests[1]!.join(' ') === b.label;
  return custom ? `${a.label} over ${b.label}` : distinct(rests.flat()).join(' ');
}

function layersOf(x: LogAxis, margin: number): Layer[] {
  const y = { field: 'y', type: 'quantitative' as const, scale: null, axis: null };
  const undecided = { field: 'verdict', equal: 'inconclusive' };
  const color = { condition: { test: undecided, value: MUTED }, value: INK };
  const text = (field: string, left: number, align: 'left' | 'right', limit: number): Layer => ({
    mark: { type: 'text', x: left, align, limit },
    encoding: { y, text: { field }, color },
  });
  const guides = { values: [{ low: plotted(1 / margin), ratio: 1, high: margin }] };
  const span = { x: { field: 'low', ...x }, x2: { field: 'high' } };
  return [
    { data: guides, mark: { type: 'rect', color: WASH }, encoding: span },
    { data: guides, mark: { type: 'rule', color: FAINT }, encoding: { x: { field: 'ratio', ...x } } },
    { mark: { type: 'rule', strokeWidth: 1.5 }, encoding: { ...span, y, color } },
    {
      mark: { type: 'point', shape: 'square', size: 50, filled: false, strokeWidth: 1.3 },
      encoding: {
        x: { field: 'ratio', ...x },
        y,
        stroke: color,
        fill: { ...color, condition: { test: undecided, value: 'white' } },
        tooltip: { field: 'sentence' },
      },
    },
    text('pair', -10, 'right', 440),
    text('numbers', WIDTH + 12, 'left', 175),
    text('outcome', WIDTH + 190, 'left', 320),
  ];
}
