import { distinct } from '../core/lists.ts';
import { type Dispute, disputesIn } from '../results/cross-check.ts';
import type { RunRecord } from '../results/record.ts';
import { estimateRatio } from './estimate.ts';
import { type Duel, duelOf, type Evidence, gatherEvidence } from './evidence.ts';
import type { Contest } from './pairs.ts';
import { yardstickOf } from './readings.ts';
import { MOST_SIZES } from './sizes.ts';
import type { Design } from './stages.ts';
import type { Estimate } from './statistics.ts';

/** What every comparison in a sweep goes by. */
export interface Court extends Design {
  /** Answers that contradict each other, with nothing to show who is wrong. */
  readonly disputes: readonly Dispute[];
}

export function courtOf({ config, instances }: Design, records: readonly RunRecord[]): Court {
  return { config, instances, disputes: disputesIn({ config, instances }, records) };
}

/** A contest with its evidence, ready to be judged. */
export interface Case extends Contest {
  /** By position among the manifest's instances. */
  readonly duels: ReadonlyMap<number, Duel>;
  readonly evidence: Evidence;
  readonly estimate: Estimate;
}

/** Hears the instances, among those at `positions`, that both sides have been run on. */
export function caseOf(design: Design, contest: Contest, positions: readonly number[]): Case {
  const { a, b, metric } = contest;
  const yardstick = yardstickOf(design.config, metric);
  const duels = new Map<number, Duel>();
  for (const position of positions) {
    const [ofA, ofB] = [a.attempts[position], b.attempts[position]];
    if (ofA && ofB) duels.set(position, duelOf(design.instances[position]!, ofA, ofB, yardstick));
  }
  return caseFrom(design, contest, duels, design.instances.length);
}

/** The same contest on some of the instances, such as those of one size. */
export function partOf(design: Design, whole: Case, positions: readonly number[]): Case {
  const heard = positions.filter((position) => whole.duels.has(position));
  const duels = new Map(heard.map((position) => [position, whole.duels.get(position)!]));
  return caseFrom(design, whole, duels, positions.length);
}

function caseFrom(
  { config }: Design,
  { a, b, metric }: Contest,
  duels: Case['duels'],
  planned: number,
): Case {
  const evidence = gatherEvidence([...duels.values()]);
  // Of a sweep that ended early, the mix of sizes and families is partly chance after all.
  const complete = duels.size === planned;
  const sizes = distinct(evidence.observations.map(({ instance }) => instance.size));
  const chosen = {
    sizes: complete && (config.size_parameter !== undefined || sizes.length <= MOST_SIZES),
    families: complete,
  };
  return { a, b, metric, duels, evidence, estimate: estimateRatio(evidence.observations, metric, chosen) };
}
