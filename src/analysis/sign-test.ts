import { ascending, groupBy } from '../core/lists.ts';
import type { Observation } from './evidence.ts';
import { chanceOfHeads, type Estimate, medianOf } from './statistics.ts';

/**
 * Bounds on the median ratio, for when too few instances give the ratio itself. If a is at least k times
 * slower on more instances than a coin would make it, so is the median. Clustered families vote once each.
 */
export function signTest(observations: readonly Observation[], clustered: boolean): Estimate {
  const voters = [
    ...groupBy(observations, ({ instance }) => (clustered ? instance.family : instance)).values(),
  ];
  /** In rising order, what each voter's log ratio is sure to reach: of a over b for 1, of b over a for -1. */
  const floors = (direction: number): number[] =>
    ascending(
      voters.map((members) => {
        const sure = members.map(({ value, bound }) =>
          bound === -direction ? -Infinity : direction * value,
        );
        return ascending(sure)[Math.floor((sure.length - 1) / 2)]!;
      }),
    );
  const [upward, downward] = [floors(1), floors(-1)];
  // Where one side never finishes and the other always does, the ratio has only one end to be wrong about.
  const tails = observations.every(({ bound }) => bound === observations[0]!.bound) ? 1 : 2;
  const chanceWith = (dissenters: number): number => tails * chanceOfHeads(dissenters, voters.length);
  const floorAt = (sorted: readonly number[], risk: number): number | null => {
    let dissenters = Math.floor(sorted.length / 2);
    while (dissenters >= 0 && chanceWith(dissenters) > risk) dissenters--;
    return Number.isFinite(sorted[dissenters]) ? Math.exp(sorted[dissenters]!) : null;
  };

  const median = medianOf(observations.map(({ value }) => value));
  const chances = [upward, downward].map((sorted) => chanceWith(sorted.filter((floor) => floor <= 0).length));
  return {
    ratio: null,
    leaning: median === null ? null : Math.exp(median),
    chance: Math.min(1, ...chances),
    doubts: [],
    intervalAt(risk) {
      const inverse = floorAt(downward, risk);
      return { low: floorAt(upward, risk), high: inverse && 1 / inverse };
    },
  };
}
