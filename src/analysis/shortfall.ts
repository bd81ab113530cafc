import type { Case } from './cases.ts';
import { INSTANCES_FOR_EQUIVALENCE } from './objections.ts';
import { type Doubt, reachOf, type Shortage } from './statistics.ts';

/** What an inconclusive verdict lacks. */
export interface Shortfall {
  /** About how many more instances would settle it. Null if no number within reach would. */
  readonly instances: number | null;
  readonly source: Shortage;
}

/** The normal quantile that gives a four-in-five chance of settling. */
const POWER = 0.84;
const MOST_GROWTH = 1000;

/** Supposes that the ratio and its scatter stay as they are. */
export function shortfallOf(
  { evidence, estimate }: Case,
  risk: number,
  margin: number,
): Shortfall | undefined {
  const { ratio, leaning, doubts } = estimate;
  const have = evidence.observations.length;
  if (ratio === null) {
    // A sign test, which settles at best when so many instances agree that no coin would.
    const needed = Math.ceil(Math.log2((evidence.bounded === have ? 1 : 2) / risk));
    return leaning !== null && needed > have ? { instances: needed - have, source: 'instances' } : undefined;
  }
  if (doubts.length === 0) return undefined;

  const beyond = Math.abs(Math.log(ratio)) - Math.log(margin);
  const room = beyond > 0 ? Math.abs(Math.log(ratio)) : -beyond;
  const widest = doubts.reduce((one, other) => (reachOf(other, risk) > reachOf(one, risk) ? other : one));
  const growth = growthUntil(room, widest, risk);
  const needed = Math.max(have * growth, beyond > 0 ? 0 : INSTANCES_FOR_EQUIVALENCE);
  const more = Math.max(1, Number(Math.ceil(needed - have).toPrecision(2)));
  return { instances: growth < MOST_GROWTH ? more : null, source: growth > 1 ? widest.source : 'instances' };
}

/** By what factor the sample must grow for the interval to fit in `room`. */
function growthUntil(room: number, { variance, freedom }: Doubt, risk: number): number {
  // No t interval is narrower than the normal one, so the search can start there.
  const reachAt = (growth: number, degrees = (freedom + 1) * growth - 1): number =>
    reachOf({ variance: variance / growth, freedom: degrees }, risk) + POWER * Math.sqrt(variance / growth);
  let growth = Math.max(1, (reachAt(1, 1000) / room) ** 2 || 1);
  while (growth < MOST_GROWTH && reachAt(growth) > room) growth *= 1.2;
  return growth;
}
