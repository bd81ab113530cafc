// The messages between the main process and a worker.
import type { Progress, RunResult } from '../pipeline/job.ts';

export interface Ending {
  readonly result: RunResult;
  /** Whether the run may have started programs. */
  readonly launched: boolean;
  /** The programs that are to stay alive for its next run. */
  readonly resident?: readonly number[];
  /** Whether the worker must not be given another run. */
  readonly spent: boolean;
}

export type WorkerMessage =
  | { readonly type: 'ready' }
  | ({ readonly type: 'progress' } & Progress)
  | ({ readonly type: 'done' } & Ending)
  /** The machine failed, not the run: no record must come of it. */
  | { readonly type: 'fault'; readonly message: string; readonly code: string | undefined };
