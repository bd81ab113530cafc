import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { range } from '../core/lists.ts';
import type { Manifest } from '../results/manifest.ts';
import { familyPositions } from './families.ts';
import { sizeBands } from './sizes.ts';

/** The part of a manifest that is known before anything runs. */
export type Design = Pick<Manifest, 'config' | 'instances'>;

const FIRST_STAGE = 10;
/** Repetitions in different processes show a process's effect directly, so a few processes are enough. */
const WORKERS_WITH_REPETITIONS = 5;
const WORKERS_WITHOUT_REPETITIONS = 8;

/**
 * The positions of the instances in running order, stage by stage. A sweep that may end early doubles its
 * sample with each stage; any other is one stage.
 */
export function stagesOf({ config, instances }: Design): number[][] {
  const order = orderOf({ config, instances });
  const ends: number[] = [];
  if (config.stop === 'settled' || config.budget_ms !== undefined) {
    // A look shortly before the end would spend risk and save little.
    for (let end = FIRST_STAGE; end <= 0.75 * order.length; end *= 2) ends.push(end);
  }
  return [...ends, order.length].map((end, stage) => order.slice(ends[stage - 1] ?? 0, end));
}

/** Cuts one pass over a stage into the pieces that each get fresh worker processes. */
export function generationsOf<T>(stage: readonly T[], repetitions: number): T[][] {
  const wanted =
    repetitions > 1 ? Math.ceil(WORKERS_WITH_REPETITIONS / repetitions) : WORKERS_WITHOUT_REPETITIONS;
  const pieces = Math.min(wanted, stage.length);
  const cut = (piece: number): number => Math.round((piece * stage.length) / pieces);
  return range(pieces).map((piece) => stage.slice(cut(piece), cut(piece + 1)));
}

/** A seeded order in which every stretch holds each family and size in about its share. */
function orderOf({ config, instances }: Design): number[] {
  const generator = xoroshiro128plus(config.seed);
  generator.jump(); // Neighbouring seeds begin with nearly equal draws.
  const draw = (): number => uniformFloat64(generator);
  const interleave = (groups: readonly (readonly number[])[]): number[] =>
    groups
      .flatMap((group) => {
        const offset = draw();
        return group.map((position, rank) => ({ position, due: (rank + offset) / group.length }));
      })
      .sort((a, b) => a.due - b.due)
      .map(({ position }) => position);
  const shuffle = (positions: readonly number[]): number[] =>
    interleave(positions.map((position) => [position]));

  const families = familyPositions(instances);
  return interleave(
    [...families.values()].map((members) => {
      const bands = sizeBands(members.map((position) => instances[position]!));
      return interleave(bands.map(({ positions }) => shuffle(positions.map((index) => members[index]!))));
    }),
  );
}
