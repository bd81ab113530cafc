import { createHash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded randomness that is the same on every machine. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number;
  /** A number in [0, 1). */
  fraction(): number;
  chance(probability: number): boolean;
  pick<T>(values: readonly T[]): T;
  /** A permuted copy. */
  shuffled<T>(values: Iterable<T>): T[];
}

/** The parts are hashed, since neighbouring raw seeds give nearly equal first draws. */
export function seededRandom(...seed: readonly (string | number)[]): Random {
  const digest = createHash('sha256').update(JSON.stringify(seed)).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  const integer = (min: number, max: number): number => uniformInt(generator, min, max);
  const fraction = (): number => uniformFloat64(generator);
  return {
    integer,
    fraction,
    chance: (probability) => fraction() < probability,
    pick: (values) => values[integer(0, values.length - 1)]!,
    shuffled(values) {
      const result = [...values];
      for (let last = result.length - 1; last > 0; last--) {
        const other = integer(0, last);
        [result[last], result[other]] = [result[other]!, result[last]!];
      }
      return result;
    },
  };
}
