// The usual lock libraries go by time alone: they make a resume after a kill wait for the lock to age,
// and lose it while a report keeps the event loop busy. On one machine, the holder's process tells more.
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf, InputError } from '../core/errors.ts';
import { fingerprintOf } from '../core/hash.ts';
import { processInfo } from '../core/processes.ts';
import { FILES } from './files.ts';

const HEARTBEAT_MS = 10_000;
/** A holder on another machine of a cluster counts as gone after this long without a heartbeat. */
const STALE_MS = 120_000;
/** A lock file is empty only between its creation and the write that follows at once. */
const UNWRITTEN_MS = 1000;

interface Holder {
  readonly machine: string;
  readonly pid: number;
  /** Tells the holder from a later process with the same id. */
  readonly startedAt: number | undefined;
}

/** Takes the folder for this process, and returns the function that gives it back. */
export function lockFolder(folder: string): () => void {
  const path = join(folder, FILES.lock);
  const self: Holder = {
    machine: fingerprintOf(hostname()),
    pid: process.pid,
    startedAt: processInfo(process.pid)?.startedAt,
  };
  while (!create(path, JSON.stringify(self))) {
    if (isHeld(path, self)) {
      throw new InputError('is in use by another encbench; wait for it, or choose another --out', {
        file: folder,
      });
    }
    rmSync(path, { force: true });
  }
  const heartbeat = setInterval(() => touch(path), HEARTBEAT_MS).unref();
  const release = (): void => {
    clearInterval(heartbeat);
    process.off('exit', release);
    rmSync(path, { force: true });
  };
  process.on('exit', release);
  return release;
}

function create(path: string, content: string): boolean {
  try {
    writeFileSync(path, content, { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    rmSync(path, { force: true });
    throw error;
  }
}

function touch(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // A missed heartbeat is no reason to end a sweep.
  }
}

function isHeld(path: string, self: Holder): boolean {
  const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  let holder: Holder;
  try {
    holder = JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return age < UNWRITTEN_MS;
  }
  if (holder.machine !== self.machine) return age < STALE_MS;
  if (self.startedAt !== undefined) {
    const info = processInfo(holder.pid);
    return info !== undefined && !info.zombie && info.startedAt === holder.startedAt;
  }
  try {
    return process.kill(holder.pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
