import { counted } from '../core/lines.ts';
import { groupBy } from '../core/lists.ts';
import type { ResolvedConfig } from '../results/manifest.ts';
import { caveatsOf } from './caveats.ts';
import type { Inquiry, PairVerdicts } from './inquiries.ts';
import { factsOf } from './metrics.ts';
import { fullNames, type Names } from './names.ts';
import type { Interval } from './statistics.ts';
import { type Verdict, winnerOf } from './verdicts.ts';
import { formatInterval, formatNumber, formatSizes, someOf } from './wording.ts';

const MOST_PLACES = 12;

/** The verdict in plain words. A ratio that changes with size is told first, since its mean hides that. */
export function claimOf(verdict: Verdict, names: Names, { margin }: ResolvedConfig): string {
  const { band, group } = verdict;
  const scope = [names.shared, group, band && `size ${formatSizes(band)}`].filter(Boolean).join(', ');
  const trend = trendIn(verdict, names);
  return `${scope && `${scope}: `}${trend && `${trend} Over all sizes, `}${outcomeOfPair(verdict, names, margin)}.`;
}

function outcomeOfPair(verdict: Verdict, { a, b }: Names, margin: number): string {
  const { name } = factsOf(verdict.metric);
  if (verdict.leaning === null) return `${a} and ${b} have no instance on which to compare ${name}`;
  switch (verdict.decision) {
    case 'a-better':
      return `${a} beats ${b} in ${name} ${leadIn(inverted(verdict))}`;
    case 'b-better':
      return `${b} beats ${a} in ${name} ${leadIn(verdict)}`;
    case 'equivalent':
      return `${a} and ${b} are equivalent in ${name}, within a factor of ${margin}: ${ratioIn(verdict)}`;
    case 'inconclusive':
      return `${a} against ${b} is inconclusive in ${name}: ${ratioIn(verdict)}`;
  }
}

type Figures = Interval & Pick<Verdict, 'ratio' | 'instances' | 'metric'>;

/** The figures for b over a. */
export function inverted({ ratio, low, high, instances, metric }: Figures): Figures {
  return { ratio: ratio && 1 / ratio, low: high && 1 / high, high: low && 1 / low, instances, metric };
}

/** By how much b beats a. */
export function leadIn(figures: Figures): string {
  if (figures.ratio !== null) return `by a factor of ${formatNumber(figures.ratio)} ${basisOf(figures)}`;
  const merit = factsOf(figures.metric).unit === 'ms' ? 'fast' : 'good';
  return `by being at least ${formatNumber(figures.low!)} times as ${merit} (sign test, ${counted(figures.instances, 'instance')})`;
}

function ratioIn(figures: Figures): string {
  return `${figures.ratio === null ? 'only bounds on the ratio' : `ratio ${formatNumber(figures.ratio)}`} ${basisOf(figures)}`;
}

export function basisOf(figures: Figures): string {
  if (figures.low === 1 && figures.high === 1)
    return `(equal on all ${counted(figures.instances, 'instance')})`;
  return `(${formatInterval(figures) ?? 'no interval'}, ${counted(figures.instances, 'instance')})`;
}

export function trendIn({ trend }: Verdict, { a, b }: Names): string {
  if (!trend) return '';
  const { first, last, crossing } = trend;
  const rising = last.ratio! > first.ratio!;
  const at = ({ ratio, band }: Verdict): string => `${formatNumber(ratio!)} at size ${formatSizes(band!)}`;
  const change = `The ratio of ${a} to ${b} ${rising ? 'grows' : 'falls'} with size, from ${at(first)} to ${at(last)}.`;
  if (crossing === undefined) return change;
  return `${change} They cross at about size ${formatNumber(crossing)}, and ${rising ? b : a} leads from there on.`;
}

/** The claim and its caveats with both labels in full, to stand on its own. */
export function sentenceOf(verdict: Verdict, config: ResolvedConfig): string {
  const names = fullNames(verdict);
  return `${claimOf(verdict, names, config)} ${caveatsOf(verdict, names, config)}`.trimEnd();
}

/** Where some size or group has a winner that the overall verdict does not name, who wins where. */
export function exceptionsIn({ overall, bySize, byGroup }: PairVerdicts, names: Names): string {
  const tell = (opening: string, rows: readonly Verdict[], placeOf: (row: Verdict) => string): string[] => {
    const won = rows.filter((verdict) => winnerOf(verdict));
    if (won.every(({ decision }) => decision === overall.decision)) return [];
    const wins = [...groupBy(won, (verdict) => names[winnerOf(verdict)!])].map(
      ([name, own]) => `${name} wins at ${someOf(own.map(placeOf), MOST_PLACES)}`,
    );
    return [`${opening}, ${wins.join('; ')}.`];
  };
  return [
    ...tell('By size', bySize, ({ band }) => formatSizes(band!)),
    ...tell('By group', byGroup, ({ group }) => group!),
  ].join(' ');
}

/** A question's pairs in one sentence. Empty for a single pair, which speaks for itself. */
export function tallyOf({ verdicts, sides, picked }: Inquiry): string {
  if (verdicts.length < 2) return '';
  const names = { a: picked ? 'another' : sides[0], b: sides[1] };
  const outcomes = [...groupBy(verdicts, ({ overall }) => decisionIn(overall, names))]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([outcome, group]) => `${outcome} in ${group.length}`);
  return `Of ${verdicts.length} pairs: ${outcomes.join(', ')}.`;
}

/** The decision in two or three words. */
export function decisionIn(verdict: Verdict, names: Pick<Names, 'a' | 'b'>): string {
  const winner = winnerOf(verdict);
  return winner ? `${names[winner]} better` : verdict.decision;
}
