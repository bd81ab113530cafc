// Waking the main process for each stage would take longer than a tiny run does. So for its first moments a run
// only posts its progress in a file, which the main process reads once, if the run is still going by then.
import { readSync, writeSync } from 'node:fs';
import type { Progress } from '../pipeline/job.ts';

/** The worker's descriptor of that file. */
const NOTICEBOARD = 5;
const MAX_BYTES = 4096;
const QUIET_MS = 5;

/** When the main process looks, with room for a timer that goes off early. */
export const LOOK_AFTER_MS = 2 * QUIET_MS;

/** A clock that all processes share. The time at which a run was sent also tells its notices from older ones. */
export function sharedClockMs(): number {
  return Number(process.hrtime.bigint() / 1000n) / 1000;
}

/** Returns whether the notice is sure to be seen. */
export function post(sentAt: number, progress: Progress): boolean {
  if (progress.best !== undefined) return false;
  const line = `${JSON.stringify([sentAt, progress])}\n`;
  return writeSync(NOTICEBOARD, line, 0) <= MAX_BYTES && sharedClockMs() < sentAt + QUIET_MS;
}

export function lastNotice(descriptor: number, sentAt: number): Progress | undefined {
  const bytes = Buffer.alloc(MAX_BYTES);
  readSync(descriptor, bytes, 0, MAX_BYTES, 0);
  try {
    const [run, progress] = JSON.parse(bytes.toString().split('\n')[0]!);
    return run === sentAt ? progress : undefined;
  } catch {
    // It is too long, or being written just now. Either way the worker sends it too.
    return undefined;
  }
}
