import { type Entrant, tried } from './attempts.ts';
import { type Case, type Court, caseOf } from './cases.ts';
import { pairsAmong, stepDown } from './holm.ts';
import { fieldsOf } from './leagues.ts';
import { attends, type Look } from './looks.ts';
import { foreshadowsObjection } from './objections.ts';
import type { Contest } from './pairs.ts';
import { rank } from './ranking.ts';
import { judge, type Verdict, winnerOf } from './verdicts.ts';

/** The overall verdict on a contest, from the first look that settled it, or else from the last. */
export interface Ruling {
  readonly heard: Case;
  readonly verdict: Verdict;
  readonly look: Look;
}

/** Judges contests that were named beforehand, as one family. The rulings are in their order. */
export function hearContests(court: Court, contests: readonly Contest[], looks: readonly Look[]): Ruling[] {
  const closed = new Map<Contest, Ruling>();
  for (const look of looks) {
    const due = contests.filter(
      (contest) => !closed.has(contest) && attends(contest.a, look) && attends(contest.b, look),
    );
    const family = contests.length - [...closed.values()].filter(({ verdict }) => winnerOf(verdict)).length;
    const cases = due.map((contest) => caseOf(court, contest, look.positions));
    for (const [index, ruling] of rule(court, cases, look, (successes) => family - successes).entries()) {
      if (look.last || (winnerOf(ruling.verdict) && isFirm(court, ruling)) || isSpent(ruling))
        closed.set(due[index]!, ruling);
    }
  }
  return contests.map((contest) => closed.get(contest)!);
}

/**
 * Judges each of a field against the best, which the data pick. Any pair of those not yet beaten could have
 * held the best, so all those pairs count. But a best that beats every rival needs no widening at all: a
 * contender that is not the best would have to beat the one that is (Gutmann and Maymin, 1987).
 */
export function hearField(court: Court, field: readonly Entrant[], looks: readonly Look[]): Ruling[] {
  const { metric, contenders } = court.config;
  const leagues = [...fieldsOf(court.config, contenders).values()].filter(({ length }) => length > 1).length;
  const closed = new Map<Entrant, Ruling>();
  for (const look of looks) {
    const present = field.filter((entrant) => !closed.has(entrant) && attends(entrant, look));
    const [best, ...rivals] = rank(court, present, look.positions);
    const unbeaten = field.length - [...closed.values()].filter(({ verdict }) => winnerOf(verdict)).length;
    const cases = rivals.map((a) => caseOf(court, { a, b: best!, metric }, look.positions));
    const sweeping =
      rivals.length === unbeaten - 1 &&
      cases.every(
        ({ a, estimate }) =>
          !couldBeBest(a) || (estimate.chance * leagues <= look.risk && estimate.leaning! > 1),
      );
    for (const ruling of rule(
      court,
      cases,
      look,
      (beaten) => leagues * (sweeping ? 1 : pairsAmong(unbeaten - beaten)),
    )) {
      if (look.last || (winnerOf(ruling.verdict) === 'b' && isFirm(court, ruling)) || isSpent(ruling))
        closed.set(ruling.verdict.a, ruling);
    }
  }
  return [...closed.values()];
}

export function couldBeBest({ trusted, attempts }: Entrant): boolean {
  return trusted && attempts.some(tried);
}

function rule(
  court: Court,
  cases: readonly Case[],
  look: Look,
  sizeAfter: (successes: number) => number,
): Ruling[] {
  const { risk } = look;
  const sizes = stepDown(
    cases.map(({ estimate }) => ({ chance: estimate.chance, risk })),
    sizeAfter,
  );
  return cases.map((heard, index) => ({
    heard,
    look,
    verdict: judge(court, heard, { risk, comparisons: sizes[index]! }),
  }));
}

/** Whether a winner may end its question before the last look. */
function isFirm(court: Court, ruling: Ruling): boolean {
  return isPrecise(court, ruling) && !foreshadowsObjection(court, ruling.heard, winnerOf(ruling.verdict)!);
}

/** An interval with an open end comes of timeouts, which more instances would not cure. */
function isPrecise({ config }: Court, { verdict: { low, high } }: Ruling): boolean {
  return config.precision === undefined || low === null || high === null || high / low <= config.precision;
}

/** Whether more instances would be wasted on a pair that has no winner. */
function isSpent({ verdict: { decision, objection, setbacks }, heard: { duels } }: Ruling): boolean {
  const unable = duels.size > 0 && Math.max(setbacks.a.unsupported, setbacks.b.unsupported) === duels.size;
  return (
    decision === 'equivalent' || objection === 'wrong-answers' || objection === 'disputed-answers' || unable
  );
}
