// The messages between the main process and a worker.
import type { Progress, RunResult } from '../pipeline/job.ts';

export type WorkerMessage =
  | { readonly type: 'ready' }
  | ({ readonly type: 'progress' } & Progress)
  /** A worker that is `spent` must not be given another run. */
  | { readonly type: 'done'; readonly result: RunResult; readonly external: boolean; readonly spent: boolean }
  /** The machine failed, not the run: no record must come of it. */
  | { readonly type: 'disk-full' };
