// The order of the runs within a batch, and which of them share a worker.
import { generationsOf } from '../analysis/stages.ts';
import { range } from '../core/lists.ts';
import { seededRandom } from '../core/random.ts';
import type { PlannedInstance } from '../experiment/plan.ts';
import type { ResolvedConfig } from '../results/manifest.ts';
import { firstRuns, type Run } from '../results/runs.ts';
import type { Batch } from './scheduler.ts';

/** With more repetitions than this, neighbouring passes share their workers, since starting one takes time. */
const MAX_GENERATIONS = 8;

export interface Turn extends Run<PlannedInstance> {
  /** Each contender gets a new worker whenever this number rises. */
  readonly generation: number;
}

/**
 * One pass over the instances for each repetition, so that repetitions are far apart in time. If they are to be
 * `together`, each instance has all its repetitions before the next.
 */
export function* turnsOf(batch: Batch, config: ResolvedConfig, together: boolean): Generator<Turn> {
  const repetitions = range(config.repetitions).map((index) => index + 1);
  const passes = together ? [repetitions] : repetitions.map((repetition) => [repetition]);
  const pieces = generationsOf(batch.instances, passes.length);
  const contenders = batch.contenders.toSorted((a, b) => (a.label < b.label ? -1 : 1));
  const random = seededRandom('order', config.seed, batch.instances[0]?.index ?? 0);
  const generationsPerPiece = Math.min(1, MAX_GENERATIONS / passes.length);
  let piecesDone = 0;
  for (const pass of passes) {
    for (const piece of pieces) {
      const generation = Math.floor(generationsPerPiece * piecesDone++);
      for (const instance of piece) {
        // An instance's runs stay together, in a seeded order, so that paired runs meet the same machine load.
        const runs = [...firstRuns({ ...config, contenders }, [instance])];
        for (const repetition of pass) {
          for (const run of random.shuffled(runs)) yield { ...run, repetition, generation };
        }
      }
    }
  }
}
