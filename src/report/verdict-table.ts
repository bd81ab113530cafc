import { type Inquiry, rowsOf } from '../analysis/inquiries.ts';
import { factsOf } from '../analysis/metrics.ts';
import { shortNames } from '../analysis/names.ts';
import { decisionIn } from '../analysis/sentences.ts';
import type { Verdict } from '../analysis/verdicts.ts';
import { formatInterval, formatSizes } from '../analysis/wording.ts';
import { count, measurement, type Table, tableOf } from './table.ts';

/** The numbers behind a question's sentences: the overall rows and those of groups, and if asked those of sizes. */
export function verdictTable({ title, metric, verdicts }: Inquiry, { bySize }: { bySize: boolean }): Table {
  const rows = verdicts.flatMap(rowsOf).filter(({ band }) => bySize || !band);
  const first = (text: (verdict: Verdict) => string) => (verdict: Verdict) =>
    verdict.band || verdict.group ? '' : text(verdict);
  const anyTimeout = rows.some(({ setbacks }) => setbacks.a.timeouts + setbacks.b.timeouts > 0);
  const { name, signed } = factsOf(metric);
  const note =
    `Geometric-mean ratio of ${name}, ${signed ? 'above 1 where a is worse' : 'a over b'}, with its widened 95% interval.` +
    (rows.some(({ bounded }) => bounded > 0) ? ' A run without an answer counts as a bound.' : '');
  return tableOf<Verdict>(title, note, rows, [
    ['With', first((verdict) => shortNames(verdict).shared)],
    ['a', first((verdict) => shortNames(verdict).a)],
    ['b', first((verdict) => shortNames(verdict).b)],
    ['Group', ({ group }) => group ?? ''],
    ['Size', ({ band }) => (band ? { text: formatSizes(band), value: band.from } : bySize ? 'all' : '')],
    ['Instances', ({ instances }) => count(instances)],
    [
      'Timeouts (a, b)',
      ({ setbacks: { a, b } }) => ({
        text: `${a.timeouts}, ${b.timeouts}`,
        value: anyTimeout ? a.timeouts + b.timeouts : null,
      }),
    ],
    ['Ratio', ({ ratio }) => measurement(ratio)],
    ['Interval', (verdict) => ({ text: formatInterval(verdict) ?? '–', value: verdict.low ?? verdict.high })],
    ['Verdict', (verdict) => decisionIn(verdict, { a: 'a', b: 'b' })],
  ]);
}
