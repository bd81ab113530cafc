import { mean } from 'simple-statistics';
import { groupBy } from '../core/lists.ts';
import type { InstanceEntry } from '../results/manifest.ts';
import { type Attempt, type Attempts, countStatus, solved } from './attempts.ts';
import { isExact, meanReading, type Reading, ratioOf, type Yardstick } from './readings.ts';
import { isPresent } from './statistics.ts';

export type Side = 'a' | 'b';

/** Two attempts at the same instance. */
export interface Duel {
  readonly instance: InstanceEntry;
  readonly a: Attempt;
  readonly b: Attempt;
  /** The logarithm of a over b. */
  readonly reading: Reading | null;
}

/** What one distinct instance says of a over b. */
export interface Observation extends Reading, Omit<Duel, 'reading'> {}

/** On how many instances one side has no answer, and why. */
export interface Setbacks {
  readonly timeouts: number;
  /** `memout`, `error` and `wrong`. */
  readonly failures: number;
  readonly unsupported: number;
  /** Those of all three kinds that the other side solved. */
  readonly alone: number;
}

export interface Evidence {
  readonly observations: readonly Observation[];
  /** How many instances say nothing of the ratio. */
  readonly leftOut: number;
  /** How many give only a bound on it. */
  readonly bounded: number;
  /** The plain geometric-mean ratio over those that give it exactly. */
  readonly exactRatio: number | null;
  readonly setbacks: Readonly<Record<Side, Setbacks>>;
}

export function duelOf(instance: InstanceEntry, a: Attempt, b: Attempt, yardstick: Yardstick): Duel {
  return { instance, a, b, reading: ratioOf(a, b, yardstick, instance.sense) };
}

export function gatherEvidence(duels: readonly Duel[]): Evidence {
  // Copies of an instance are further measurements of it, not further instances.
  const contents = [...groupBy(duels, ({ instance }) => instance.sha256).values()];
  const observations: Observation[] = [];
  for (const copies of contents) {
    const reading = meanReading(copies.map((duel) => duel.reading).filter(isPresent));
    const { instance, a, b } = copies[0]!;
    if (reading) observations.push({ value: reading.value, bound: reading.bound, instance, a, b });
  }
  const exact = observations.filter(isExact).map(({ value }) => value);
  const [ofA, ofB] = [duels.map(({ a }) => a), duels.map(({ b }) => b)];
  return {
    observations,
    leftOut: contents.length - observations.length,
    bounded: observations.length - exact.length,
    exactRatio: exact.length > 0 ? Math.exp(mean(exact)) : null,
    setbacks: { a: setbacksOf(ofA, ofB), b: setbacksOf(ofB, ofA) },
  };
}

function setbacksOf(attempts: Attempts, rival: Attempts): Setbacks {
  return {
    timeouts: countStatus(attempts, 'timeout'),
    failures: countStatus(attempts, 'memout', 'error', 'wrong'),
    unsupported: countStatus(attempts, 'unsupported'),
    alone: attempts.filter((attempt, index) => !solved(attempt) && solved(rival[index])).length,
  };
}

export function otherSide(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}
