import { mean } from 'simple-statistics';
import { groupBy } from '../core/lists.ts';
import type { ContenderEntry } from '../results/manifest.ts';
import { isSolved, type Metric, type RunRecord, type Status } from '../results/record.ts';
import type { Results } from '../results/results.ts';
import { fromLog, logOf, METRIC_FACTS } from './metrics.ts';
import { isPresent, medianOf } from './statistics.ts';

/** All runs of one contender on one instance: its repetitions and shuffles. */
export interface Attempt {
  /** The worst of its runs, so it is solved only if every run is. */
  readonly status: Status;
  readonly runs: readonly RunRecord[];
  /** Its `total_ms`, as `measure` gives it. */
  readonly time_ms: number;
}

export interface Entrant extends ContenderEntry {
  /** In the order of the manifest's instances, with gaps where the sweep has not been. */
  readonly attempts: readonly (Attempt | undefined)[];
  /** False once it has given a wrong answer on any instance. */
  readonly trusted: boolean;
}

const WORST_FIRST: readonly Status[] = ['wrong', 'error', 'memout', 'timeout', 'unsupported', 'sat', 'unsat'];

/** The contenders in the config's order, each with its runs sorted by instance. */
export function contendersOf({ manifest, records }: Results): Entrant[] {
  const byLabel = groupBy(records, (record) => record.label);
  return manifest.config.contenders.map((entry) => {
    const byInstance = groupBy(byLabel.get(entry.label) ?? [], (record) => record.instance);
    const attempts = manifest.instances.map(({ name }) => {
      const runs = byInstance.get(name);
      return runs && attemptOf(runs, manifest.config.limits.timeout_ms);
    });
    return { ...entry, attempts, trusted: !attempts.some((attempt) => attempt?.status === 'wrong') };
  });
}

function attemptOf(runs: readonly RunRecord[], limitMs: number): Attempt {
  const status = WORST_FIRST.find((candidate) => runs.some((run) => run.status === candidate))!;
  return { status, runs, time_ms: measure(runs, 'total_ms', limitMs) ?? limitMs };
}

type Ending<Ends extends Status> = Attempt & { readonly status: Ends };

export function solved(attempt: Attempt | undefined): attempt is Ending<'sat' | 'unsat'> {
  return attempt !== undefined && isSolved(attempt);
}

/** Whether the solver took the model, whatever came of it. */
export function tried(attempt: Attempt | undefined): attempt is Ending<Exclude<Status, 'unsupported'>> {
  return attempt !== undefined && attempt.status !== 'unsupported';
}

export function countStatus(attempts: readonly (Attempt | undefined)[], ...statuses: Status[]): number {
  return attempts.filter((attempt) => attempt && statuses.includes(attempt.status)).length;
}

/**
 * One number for the runs on an instance: the median of the repetitions, then the geometric mean of the
 * shuffles. If a shuffle has no value there is none, since the rest would be the lucky ones.
 */
export function measure(runs: readonly RunRecord[], metric: Metric, limitMs: number): number | null {
  if (runs.every((run) => run.shuffle === runs[0]!.shuffle)) return measureShuffle(runs, metric, limitMs);
  const shuffles = [...groupBy(runs, (run) => run.shuffle).values()];
  const values = shuffles.map((repetitions) => measureShuffle(repetitions, metric, limitMs));
  if (!values.every(isPresent)) return null;
  if (values.every((value) => value === values[0])) return values[0]!;
  return fromLog(metric, mean(values.map((value) => logOf(metric, value))));
}

function measureShuffle(runs: readonly RunRecord[], metric: Metric, limitMs: number): number | null {
  const { unsolved } = METRIC_FACTS[metric];
  if (unsolved === 'limit' && !runs.every(isSolved)) return limitMs;
  const telling = unsolved === 'measured' ? runs : runs.filter(isSolved);
  const median = medianOf(telling.map((run) => run[metric]).filter(isPresent));
  return unsolved === 'limit' && median !== null ? Math.min(median, limitMs) : median;
}

/** The values that a list of attempts has. */
export function measureAll(
  attempts: readonly (Attempt | undefined)[],
  metric: Metric,
  limitMs: number,
): number[] {
  return attempts
    .filter(tried)
    .map((attempt) => measure(attempt.runs, metric, limitMs))
    .filter(isPresent);
}

/** The first run that ended as the attempt did. */
export function decisiveRun({ runs, status }: Attempt): RunRecord {
  return runs.find((run) => run.status === status)!;
}

export type { Entrant as Contender };
