import { formatOptions } from '../core/options.ts';
import type { ContenderEntry, InstanceEntry, ResolvedConfig } from './manifest.ts';
import { isSolved, type Outcome, type RunRecord } from './record.ts';

/** One measured run of an experiment. */
export interface Run<Instance extends InstanceEntry = InstanceEntry> {
  readonly instance: Instance;
  readonly contender: ContenderEntry;
  readonly shuffle: number;
  readonly repetition: number;
}

/** The outcomes so far, by `runKey`. */
export type Outcomes = ReadonlyMap<string, Outcome>;

/** Made of content alone: names, labels and positions can change without costing a run. */
export function runKey({ instance, contender, shuffle, repetition }: Run, seed: number): string {
  const content = `${instance.sha256.slice(0, 20)}${instance.copy ? `+${instance.copy}` : ''}`;
  return `${contender.key}/${content}/${shuffle === 0 ? 0 : `${shuffle}@${seed}`}/${repetition}`;
}

export function describeRun({ contender, instance }: Run): string {
  return `${contender.label} on ${instance.name}`;
}

/** The first repetition of every run, by instance, contender and shuffle. */
export function* firstRuns<Instance extends InstanceEntry>(
  config: ResolvedConfig,
  instances: readonly Instance[],
): Generator<Run<Instance>> {
  for (const instance of instances) {
    for (const contender of config.contenders) {
      for (let shuffle = 0; shuffle <= config.shuffles; shuffle++)
        yield { instance, contender, shuffle, repetition: 1 };
    }
  }
}

/** The outcomes of a run's repetitions, and how many are still to come. An unsolved run is not repeated. */
export function progressOf(
  run: Run,
  config: ResolvedConfig,
  outcomes: Outcomes,
): { done: Outcome[]; left: number } {
  const done: Outcome[] = [];
  while (done.length < config.repetitions) {
    const outcome = outcomes.get(runKey({ ...run, repetition: done.length + 1 }, config.seed));
    if (!outcome) break;
    done.push(outcome);
    if (!isSolved(outcome)) return { done, left: 0 };
  }
  return { done, left: config.repetitions - done.length };
}

/** The most runs that are still to come. */
export function runsLeft(
  config: ResolvedConfig,
  instances: readonly InstanceEntry[],
  outcomes: Outcomes,
): number {
  let left = 0;
  for (const run of firstRuns(config, instances)) left += progressOf(run, config, outcomes).left;
  return left;
}

/** The records of this experiment. Outcomes from other versions of its config stay out. */
export function recordsOf(
  config: ResolvedConfig,
  instances: readonly InstanceEntry[],
  outcomes: Outcomes,
): RunRecord[] {
  const records: RunRecord[] = [];
  const options = new Map(
    config.contenders.map((contender) => [contender, formatOptions(contender.options)]),
  );
  for (const run of firstRuns(config, instances)) {
    const { instance, contender, shuffle } = run;
    for (const [index, outcome] of progressOf(run, config, outcomes).done.entries()) {
      records.push({
        problem: config.problem,
        instance: instance.name,
        size: instance.size,
        label: contender.label,
        encoding: contender.encoding,
        solver: contender.solver,
        options: options.get(contender)!,
        task: config.task,
        shuffle,
        repetition: index + 1,
        family: instance.family ?? null,
        params: formatOptions(instance.params ?? {}),
        seed: null,
        ...outcome,
      });
    }
  }
  return records;
}
