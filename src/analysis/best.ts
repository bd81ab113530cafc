import { printable } from '../core/markup.ts';
import type { Analysis } from './analysis.ts';
import { OBJECTIONS, tradeOffIn } from './caveats.ts';
import { couldBeBest } from './hearings.ts';
import { factsOf } from './metrics.ts';
import { fullNames } from './names.ts';
import { basisOf, inverted, leadIn, trendIn } from './sentences.ts';
import { type Verdict, winnerOf } from './verdicts.ts';
import { formatNumber, someOf } from './wording.ts';

const MOST_NAMED = 5;

/** How every report opens: for each league, who is best, by how much, and how sure that is. */
export function headlineOf(analysis: Analysis): string[] {
  const { name: metric } = factsOf(analysis.manifest.config.metric);
  return analysis.leagues
    .filter(({ againstBest }) => againstBest.length > 0)
    .map((league) =>
      printable(`Best in ${metric}${league.name && ` for ${league.name}`}: ${bestOf(league, analysis)}`),
    );
}

function bestOf({ againstBest }: Analysis['leagues'][number], { manifest }: Analysis): string {
  // A contender that was dropped early was judged against the best of that time.
  const best = againstBest.find(({ b }) => !againstBest.some(({ a }) => a === b))!.b;
  if (!couldBeBest(best)) return 'none, since each gave wrong answers or could not take the model.';
  const able = againstBest.filter(({ a }) => couldBeBest(a));
  if (able.length === 0)
    return `${best.label}, as the others gave wrong answers or could not take the model.`;
  const rivals = able.filter(({ leaning }) => leaning !== null);
  const unmeasured = able.filter(({ leaning }) => leaning === null).map(({ a }) => a.label);
  if (rivals.length === 0) return 'unknown, since no instance has values to compare.';

  const level = rivals.filter((verdict) => winnerOf(verdict) !== 'b');
  const nearest = (level.length > 0 ? level : rivals)
    .toSorted(
      (one, other) =>
        Number(other.b === best) - Number(one.b === best) ||
        (one.leaning ?? Infinity) - (other.leaning ?? Infinity),
    )
    .at(0)!;
  const names = fullNames(nearest);
  const reservations = [
    trendIn(nearest, names),
    tradeOffIn(nearest, names, manifest.config),
    nearest.objection && OBJECTIONS[nearest.objection],
    unmeasured.length > 0 && `This leaves out ${someOf(unmeasured, MOST_NAMED)}, with no values to compare.`,
  ];
  const leaders = someOf(
    [best, ...level.map(({ a }) => a)].map(({ label }) => label),
    MOST_NAMED,
  );
  const rest = level.length < rivals.length ? ', and the rest are behind' : '';
  const opening =
    level.length === 0
      ? `${best.label}, with 95% confidence. It beats the nearest rival, ${names.a}, ${leadIn(nearest)}.`
      : `${leaders} cannot be told from the best at 95% confidence${rest}. ${standOff(nearest)}`;
  return [opening, ...reservations].filter(Boolean).join(' ');
}

function standOff(verdict: Verdict): string {
  const { a, b } = fullNames(verdict);
  if (winnerOf(verdict) === 'a')
    return `${b} ranks first, but on a typical instance ${a} beats it ${leadIn(inverted(verdict))}.`;
  if (verdict.ratio === null) return `${b} ranks first.`;
  const alike = verdict.decision === 'equivalent' ? ', so they are equivalent' : '';
  if (verdict.ratio < 1)
    return `${b} ranks first, but on a typical instance trails ${a} by a factor of ${formatNumber(1 / verdict.ratio)} ${basisOf(inverted(verdict))}${alike}.`;
  return `${b} ranks first, and its lead over ${a} is a factor of ${formatNumber(verdict.ratio)} ${basisOf(verdict)}${alike}.`;
}
