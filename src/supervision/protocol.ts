// The messages between the main process and a worker.
import type { Contender } from '../catalog/contender.ts';
import type { Task } from '../contracts/solver.ts';
import type { Options } from '../core/options.ts';
import type { Outcome } from '../results/record.ts';

/** What to do with one instance. */
export interface Job {
  /** The instance as its problem writes it. */
  readonly text: string;
  readonly task: Task;
  /** Which seeded permutation of the model to solve. Number 0 is the model as encoded. */
  readonly shuffle?: { readonly number: number; readonly seed: number } | undefined;
  /** Which decoded solutions to send back. By default, none. */
  readonly keep?: 'first' | 'all' | undefined;
  readonly keepSpurious?: boolean | undefined;
}

export interface RunRequest extends Job {
  readonly problem: string;
  readonly encoding: string;
  readonly solver: string;
  readonly options: Options;
}

export interface RunResult {
  readonly outcome: Outcome;
  readonly solutions: readonly unknown[];
  readonly spurious: readonly unknown[];
  /** The solution that the checker refused, if solutions were asked for. */
  readonly refused?: unknown;
}

export function requestFor({ encoding, solver, options }: Contender, job: Job): RunRequest {
  return { problem: encoding.problem.name, encoding: encoding.name, solver: solver.name, options, ...job };
}

export function emptyResult(outcome: Outcome): RunResult {
  return { outcome, solutions: [], spurious: [] };
}

/** The time limit spans `encoding` and `solving`. */
export type Phase = 'starting' | 'reading' | 'encoding' | 'solving' | 'checking';

export interface Progress {
  readonly phase: Phase;
  /** The plugin whose code runs in this phase. */
  readonly plugin?: string | undefined;
  /** What is measured so far, and stays known if the run is cut off. */
  readonly measured?: Partial<Outcome>;
}

export type WorkerMessage =
  | { readonly type: 'ready' }
  | ({ readonly type: 'progress' } & Progress)
  /** A worker that is `spent` must not be given another run. */
  | { readonly type: 'done'; readonly result: RunResult; readonly external: boolean; readonly spent: boolean }
  /** The machine failed, not the run: no record must come of it. */
  | { readonly type: 'disk-full' };
