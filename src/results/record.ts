import type { Task } from '../contracts/solver.ts';

export const STATUSES = ['sat', 'unsat', 'timeout', 'memout', 'error', 'wrong', 'unsupported'] as const;
export type Status = (typeof STATUSES)[number];

/** The measured numbers of a run, in column order. A question may compare any of them. */
export const METRICS = [
  'solutions',
  'checked',
  'spurious',
  'encode_ms',
  'solve_ms',
  'total_ms',
  'io_ms',
  'cpu_ms',
  'peak_rss_mb',
  'baseline_rss_mb',
  'variables',
  'constraints',
  'literals',
  'nodes',
  'conflicts',
  'propagations',
  'rounds',
  'removals',
] as const;
export type Metric = (typeof METRICS)[number];

/** How a run ended and what it cost. What was not measured is `null`, never 0. */
export interface Outcome extends Readonly<Record<Metric, number | null>> {
  readonly status: Status;
  /** `removals` by family of rules, such as `clue=12 degree=40`. */
  readonly removals_by_rule: string | null;
  /** For an external solver, whether launching it accounts for much of `solve_ms`. */
  readonly near_floor: boolean | null;
  /** The cause of any status but `sat` and `unsat`. */
  readonly message: string | null;
}

/** One measured run: a row of `runs.csv`. */
export interface RunRecord extends Outcome {
  readonly problem: string;
  readonly instance: string;
  readonly size: number;
  readonly label: string;
  readonly encoding: string;
  readonly solver: string;
  /** Sorted `key=value` pairs, separated by spaces. */
  readonly options: string;
  readonly task: Task;
  /** 0 for the model as encoded. */
  readonly shuffle: number;
  /** From 1. */
  readonly repetition: number;
}

export const RECORD_COLUMNS = [
  'problem',
  'instance',
  'size',
  'label',
  'encoding',
  'solver',
  'options',
  'task',
  'shuffle',
  'repetition',
  'status',
  ...METRICS,
  'removals_by_rule',
  'near_floor',
  'message',
] as const satisfies readonly (keyof RunRecord)[];

const UNMEASURED = Object.fromEntries(
  RECORD_COLUMNS.slice(RECORD_COLUMNS.indexOf('status')).map((column) => [column, null]),
) as unknown as Outcome;

/** An outcome with only these fields measured. */
export function outcomeOf(fields: Partial<Outcome> & Pick<Outcome, 'status'>): Outcome {
  return { ...UNMEASURED, ...fields };
}

/** A record without the fields that say what ran. */
export function outcomeIn(record: RunRecord): Outcome {
  return Object.fromEntries(Object.entries(record).filter(([column]) => column in UNMEASURED)) as Outcome;
}

export function isSolved({ status }: Pick<Outcome, 'status'>): boolean {
  return status === 'sat' || status === 'unsat';
}

/** The statuses that make a command exit 1. */
export function isFault({ status }: Pick<Outcome, 'status'>): boolean {
  return status === 'wrong' || status === 'error';
}
