import { range } from '../core/lists.ts';
import type { InstanceEntry } from '../results/manifest.ts';
import type { Entrant } from './attempts.ts';
import { type Design, stagesOf } from './stages.ts';
import { isPresent, RISK } from './statistics.ts';

/** One time at which a sweep's questions are judged. */
export interface Look {
  /** The instances that have been run by then. */
  readonly positions: readonly number[];
  readonly risk: number;
  /** The last look takes whatever was run, wherever the sweep ended. */
  readonly last: boolean;
}

/**
 * The looks share the risk, so that however often a question is asked, it is answered wrongly no more often
 * than if asked once. The last has half. `planned` are the instances of the sweep, if these are only some.
 */
export function looksOf(
  { config, instances }: Design,
  planned: readonly InstanceEntry[] = instances,
): Look[] {
  const everything = range(instances.length);
  const stages = config.stop === 'settled' ? stagesOf({ config, instances: planned }).slice(0, -1) : [];
  if (stages.length === 0) return [{ positions: everything, risk: RISK, last: true }];
  const positionOf = new Map(instances.map(({ name }, position) => [name, position]));
  const early = stages.map((_, stage) => ({
    positions: stages
      .slice(0, stage + 1)
      .flat()
      .map((position) => positionOf.get(planned[position]!.name))
      .filter(isPresent),
    risk: RISK / 2 / stages.length,
    last: false,
  }));
  return [...early, { positions: everything, risk: RISK / 2, last: true }];
}

export function attends({ attempts }: Entrant, { positions, last }: Look): boolean {
  return last || positions.every((position) => attempts[position]);
}
