import { counted } from '../core/lines.ts';
import { groupBy } from '../core/lists.ts';
import type { ResolvedConfig } from '../results/manifest.ts';
import type { Entrant } from './attempts.ts';
import type { Setbacks } from './evidence.ts';
import { METRIC_FACTS } from './metrics.ts';
import type { Pair } from './pairs.ts';
import { type Inquiry, type Objection, type PairVerdicts, type Verdict, winnerOf } from './verdicts.ts';
import { formatCount, formatInterval, formatLimit, formatNumber, formatSizes, someOf } from './wording.ts';

/** What to call the two of a pair. */
export interface Names {
  /** The words that were taken out of both labels. */
  readonly shared: string;
  readonly a: string;
  readonly b: string;
}

/** Takes out what two labels share, so that a long list of pairs shows what differs. */
export function shortNames({ a, b }: Pair): Names {
  const others = settingsIn(b);
  const shared = settingsIn(a).filter((word) => others.includes(word));
  const rest = ({ label }: Entrant): string =>
    label
      .split(' ')
      .filter((word) => !shared.includes(word))
      .join(' ');
  const distinct = rest(a) !== '' && rest(b) !== '' && rest(a) !== rest(b);
  return distinct ? { shared: shared.join(' '), a: rest(a), b: rest(b) } : fullNames({ a, b });
}

function fullNames({ a, b }: Pair): Names {
  return { shared: '', a: a.label, b: b.label };
}

/** The words of a label that state a setting, as opposed to a user's own words. */
function settingsIn({ label, encoding, solver, options }: Entrant): string[] {
  const settings = [`${encoding}/${solver}`, ...Object.entries(options).map((option) => option.join('='))];
  return label.split(' ').filter((word) => settings.includes(word));
}

/** The verdict in one plain sentence. */
export function claimOf(verdict: Verdict, names: Names, { margin }: ResolvedConfig): string {
  const { decision, ratio, low, high, band } = verdict;
  const { a, b, shared } = names;
  const scope = [shared, band && `size ${formatSizes(band)}`].filter(Boolean).join(', ');
  const opening = scope && `${scope}: `;
  const metric = METRIC_FACTS[verdict.metric].name;
  if (ratio === null) return `${opening}${a} and ${b} have no instance on which to compare ${metric}.`;

  const basis = (interval: string | undefined): string =>
    `(${interval ?? 'no interval'}, ${counted(verdict.instances, 'instance')})`;
  const interval = basis(formatInterval(verdict));
  const found = `ratio ${formatNumber(ratio)} ${interval}`;
  switch (decision) {
    case 'a-better': {
      const inverted = basis(formatInterval({ low: 1 / high!, high: 1 / low! }));
      return `${opening}${a} beats ${b} in ${metric} by a factor of ${formatNumber(1 / ratio)} ${inverted}.`;
    }
    case 'b-better':
      return `${opening}${b} beats ${a} in ${metric} by a factor of ${formatNumber(ratio)} ${interval}.`;
    case 'equivalent':
      return `${opening}${a} and ${b} are equivalent in ${metric}, within a factor of ${margin}: ${found}.`;
    case 'inconclusive':
      return `${opening}${a} against ${b} is inconclusive in ${metric}: ${found}.`;
  }
}

const OBJECTIONS: Readonly<Record<Objection, string>> = {
  'wrong-answers': 'Wrong answers rule out a favourable verdict.',
  'hidden-difference': 'The unsolved instances could hide a difference.',
  'survivors-only': 'The side that looks better solved fewer, so the instances left out could overturn it.',
};

/** What a reader must know beside the claim. Empty if every run went well. */
export function caveatsOf(verdict: Verdict, names: Names, { limits }: ResolvedConfig): string {
  const { setbacks, leftOut, objection } = verdict;
  const tally = (kind: keyof Setbacks, what: string): string | false => {
    const [a, b] = [setbacks.a[kind], setbacks.b[kind]];
    return a + b > 0 && `${what}: ${formatCount(a)} for ${names.a}, ${formatCount(b)} for ${names.b}.`;
  };

  return [
    tally('timeouts', 'Timeouts'),
    tally('failures', 'Failures'),
    verdict.capped && `Times are capped at the ${formatLimit(limits.timeout_ms)} limit.`,
    tally('unsupported', 'Unsupported'),
    leftOut > 0 && `Left out, with no value to compare: ${counted(leftOut, 'instance')}.`,
    objection && OBJECTIONS[objection],
  ]
    .filter(Boolean)
    .join(' ');
}

/** The claim and its caveats with both labels in full, to stand on its own. */
export function sentenceOf(verdict: Verdict, config: ResolvedConfig): string {
  const names = fullNames(verdict);
  return `${claimOf(verdict, names, config)} ${caveatsOf(verdict, names, config)}`.trimEnd();
}

/** Where some size has a winner that the overall verdict does not name, who wins at which sizes. */
export function crossoverOf({ overall, bySize }: PairVerdicts, names: Names): string {
  const won = bySize.filter((verdict) => winnerOf(verdict));
  if (won.every(({ decision }) => decision === overall.decision)) return '';
  const wins = [...groupBy(won, (verdict) => names[winnerOf(verdict)!])].map(
    ([name, rows]) =>
      `${name} wins at ${someOf(
        rows.map(({ band }) => formatSizes(band!)),
        Infinity,
      )}`,
  );
  return `By size, ${wins.join('; ')}.`;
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

export { decisionIn as outcomeIn };
