import { groupBy } from '../core/lists.ts';
import { type Case, type Court, partOf } from './cases.ts';
import { estimateRatio, FAMILIES_TO_GENERALISE } from './estimate.ts';
import { otherSide, type Setbacks, type Side } from './evidence.ts';
import { familyPositions } from './families.ts';
import { factsOf } from './metrics.ts';
import { sizeBands } from './sizes.ts';
import { chanceOfHeads, RISK } from './statistics.ts';
import type { Decision } from './verdicts.ts';

/** Why a decision that the interval alone would give is not given. */
export type Objection =
  | 'wrong-answers'
  | 'disputed-answers'
  | 'families-disagree'
  | 'parts-differ'
  | 'hidden-difference'
  | 'too-few'
  | 'solves-fewer'
  | 'survivors-only';

/** A kind of instance that makes up a tenth of all is missed by 30 of them in under 5% of samples. */
export const INSTANCES_FOR_EQUIVALENCE = 30;

export function objectionTo(
  decision: Decision,
  court: Court,
  heard: Case,
  overall: boolean,
): Objection | undefined {
  const { a, b, evidence } = heard;
  if (court.disputes.some(({ labels }) => labels.includes(a.label) && labels.includes(b.label)))
    return 'disputed-answers';
  const favoured = { 'a-better': [a], 'b-better': [b], equivalent: [a, b], inconclusive: [] }[decision];
  if (favoured.some(({ trusted }) => !trusted)) return 'wrong-answers';
  if (overall && familiesDisagree(heard, court.config.margin)) return 'families-disagree';
  if (decision === 'inconclusive') return undefined;
  if (decision !== 'equivalent') return objectionToWinner(decision === 'a-better' ? 'a' : 'b', heard);
  if (overall && partsDiffer(court, heard)) return 'parts-differ';
  if (evidence.bounded + evidence.leftOut > 0) return 'hidden-difference';
  return evidence.observations.length < INSTANCES_FOR_EQUIVALENCE ? 'too-few' : undefined;
}

/** A small sample cannot prove an objection to a winner, so the first sign of one must keep a sweep going. */
export function foreshadowsObjection(court: Court, heard: Case, side: Side): boolean {
  const { setbacks } = heard.evidence;
  if (setbacks[side].alone > setbacks[otherSide(side)].alone) return true;
  const families = [...familyPositions(court.instances).values()];
  return (
    families.length > 1 &&
    families.some((positions) => {
      const { duels, estimate } = partOf(court, heard, positions);
      const handicap = (estimate.leaning ?? 1) ** (side === 'a' ? 1 : -1);
      return duels.size < positions.length && handicap > court.config.margin;
    })
  );
}

/** Leads at different sizes, or in different families, can cancel out in the mean. */
function partsDiffer(court: Court, heard: Case): boolean {
  const sizes = sizeBands(court.instances).map(({ positions }) => positions);
  const families = [...familyPositions(court.instances).values()];
  const parts = [sizes, families].filter(({ length }) => length > 1).flat();
  return parts.some((positions) => {
    const { leaning, chance } = partOf(court, heard, positions).estimate;
    return Math.abs(Math.log(leaning ?? 1)) > Math.log(court.config.margin) && chance * parts.length <= RISK;
  });
}

/** Giving up on the hard instances must not be a way to look good on the rest. */
function objectionToWinner(side: Side, { metric, evidence }: Case): Objection | undefined {
  const [winner, loser] = [evidence.setbacks[side], evidence.setbacks[otherSide(side)]];
  const { unsolved, signed } = factsOf(metric);
  const escaped = ({ timeouts, failures, unsupported }: Setbacks): number =>
    unsupported + (unsolved === 'limit' || signed ? 0 : timeouts + failures);
  if (evidence.leftOut > 0 && escaped(winner) > escaped(loser)) return 'survivors-only';
  // McNemar's exact test, on the instances that only one of the two solved.
  const beyondChance = chanceOfHeads(loser.alone, winner.alone + loser.alone) <= RISK;
  return unsolved === 'limit' && beyondChance ? 'solves-fewer' : undefined;
}

/**
 * Whether one family favours a and another b, each by more than the margin. Among many families some
 * will by chance, so there the lesser camp must hold one whose own interval excludes 1.
 */
function familiesDisagree({ metric, evidence, estimate }: Case, margin: number): boolean {
  const families = [...groupBy(evidence.observations, ({ instance }) => instance.family).values()];
  if (families.length < 2 || estimate.leaning === null) return false;
  const camps = families.flatMap((members) => {
    const { leaning, chance } = estimateRatio(members, metric, { sizes: false, families: false });
    const lead = Math.log(leaning ?? 1);
    return Math.abs(lead) > Math.log(margin) ? { sign: Math.sign(lead), clear: chance <= RISK } : [];
  });
  const overall = Math.sign(Math.log(estimate.leaning)) || 1;
  const few = families.length < FAMILIES_TO_GENERALISE;
  const following = camps.filter(({ sign }) => sign === overall);
  const opposing = camps.filter(({ sign, clear }) => sign !== overall && (clear || few));
  // Where no family leads clearly, there is noise and no disagreement.
  const anyLead = estimate.chance <= RISK || camps.some(({ clear }) => clear);
  return anyLead && following.length > 0 && opposing.length > 0;
}
