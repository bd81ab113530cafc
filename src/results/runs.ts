import { formatOptions } from '../core/options.ts';
import type { ContenderEntry, InstanceEntry, Manifest, ResolvedConfig } from './manifest.ts';
import { isSolved, type Outcome, type RunRecord } from './record.ts';
import { workerRenamer } from './workers.ts';

/** One measured run of an experiment. */
export interface Run<Instance extends InstanceEntry = InstanceEntry> {
  readonly instance: Instance;
  readonly contender: ContenderEntry;
  readonly shuffle: number;
  /** The solver's seed, from 1, or 0 for its usual search. */
  readonly seed: number;
  readonly repetition: number;
}

/** The outcomes so far, by `runKey`. */
export type Outcomes = ReadonlyMap<string, Outcome>;

/** Made of content alone: names, labels and positions can change without costing a run. */
export function runKey(run: Run, shuffleSeed: number): string {
  return `${seriesKey(run, shuffleSeed)}/${run.repetition}`;
}

/** What the repetitions of a run share of its key. */
export function seriesKey({ instance, contender, shuffle, seed }: Run, shuffleSeed: number): string {
  const formula = contender.formula === undefined ? undefined : instance.formulas?.[contender.formula];
  const content = `${instance.sha256.slice(0, 20)}${instance.copy ? `+${instance.copy}` : ''}`;
  const order = shuffle === 0 ? 0 : `${shuffle}@${shuffleSeed}`;
  return `${contender.key}/${content}${formula ? `=${formula}` : ''}/${order}${seed ? `~${seed}` : ''}`;
}

/** A run's key as its contender's key, and the rest. */
export function splitKey(key: string): [contender: string, rest: string] {
  const end = key.indexOf('/');
  return [key.slice(0, end), key.slice(end)];
}

export function describeRun({ contender, instance }: Run): string {
  return `${contender.label} on ${instance.name}`;
}

/** Gives the run that each record of a folder stands for. */
export function runFinder({
  config,
  instances,
}: Pick<Manifest, 'config' | 'instances'>): (record: RunRecord) => Run {
  const byLabel = new Map(config.contenders.map((contender) => [contender.label, contender]));
  const byName = new Map(instances.map((instance) => [instance.name, instance]));
  return ({ label, instance, shuffle, seed, repetition }) => ({
    contender: byLabel.get(label)!,
    instance: byName.get(instance)!,
    shuffle,
    seed: seed ?? 0,
    repetition,
  });
}

/** The first repetition of every run, by instance, contender, shuffle and seed. */
export function* firstRuns<Instance extends InstanceEntry>(
  { contenders, shuffles, seeds }: ResolvedConfig,
  instances: readonly Instance[],
): Generator<Run<Instance>> {
  for (const instance of instances) {
    for (const contender of contenders) {
      for (let shuffle = 0; shuffle <= shuffles; shuffle++) {
        for (let seed = Math.min(seeds, 1); seed <= seeds; seed++)
          yield { instance, contender, shuffle, seed, repetition: 1 };
      }
    }
  }
}

/** A run's repetitions, each with its outcome if it has one. They end with the first that is unsolved. */
export function* repetitionsOf(
  run: Run,
  config: ResolvedConfig,
  outcomes: Outcomes,
): Generator<{ repetition: number; key: string; outcome: Outcome | undefined }> {
  const series = seriesKey(run, config.seed);
  for (let repetition = run.repetition; repetition <= config.repetitions; repetition++) {
    const key = `${series}/${repetition}`;
    const outcome = outcomes.get(key);
    yield { repetition, key, outcome };
    if (outcome && !isSolved(outcome)) return;
  }
}

/** The most repetitions that are still to come, from this one on. */
export function repetitionsLeft(run: Run, config: ResolvedConfig, outcomes: Outcomes): number {
  let left = 0;
  for (const { outcome } of repetitionsOf(run, config, outcomes)) if (!outcome) left++;
  return left;
}

/** The most runs that are still to come. */
export function runsLeft(
  config: ResolvedConfig,
  instances: readonly InstanceEntry[],
  outcomes: Outcomes,
): number {
  let left = 0;
  for (const run of firstRuns(config, instances)) left += repetitionsLeft(run, config, outcomes);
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
  const workerNumber = workerRenamer();
  for (const run of firstRuns(config, instances)) {
    const { instance, contender, shuffle, seed } = run;
    const params = formatOptions(instance.params ?? {});
    let first: Outcome | undefined;
    for (const { repetition, outcome } of repetitionsOf(run, config, outcomes)) {
      if (!outcome) continue;
      if (repetition === 1) first = outcome;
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
        repetition,
        family: instance.family ?? null,
        params,
        seed: seed || null,
        ...outcome,
        worker: workerNumber(outcome.worker),
        // Only the first repetition is certified, which speaks for every other with the same answer.
        proof: first && isSameAnswer(first, outcome) ? first.proof : outcome.proof,
      });
    }
  }
  return records;
}

function isSameAnswer(a: Outcome, b: Outcome): boolean {
  return a.status === b.status && a.solutions === b.solutions && a.objective === b.objective;
}
