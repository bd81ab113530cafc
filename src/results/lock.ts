// The usual lock libraries go by time alone: they make a resume after a kill wait for the lock to age,
// lose it while a report keeps the event loop busy, and let two takers of a stale lock both win. On one machine, the holder's process tells more.
import { existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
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
  if (!acquire(path, self)) {
    throw new InputError('is in use by another encbench; wait for it, or choose another --out', {
      file: folder,
    });
  }
  const heartbeat = setInterval(() => touch(path), HEARTBEAT_MS).unref();
  const release = (): void => {
    clearInterval(heartbeat);
    process.off('exit', release);
    // If the folder was deleted and made anew, the lock is another's.
    if (existsSync(path) && readFileSync(path, 'utf8') === JSON.stringify(self)) rmSync(path);
  };
  process.on('exit', release);
  return release;
}

/**
 * Two processes may both find a lock stale, and the slower would then remove the other's new one. So the
 * right to remove a lock is itself a lock, under which it is judged again.
 */
function acquire(path: string, self: Holder): boolean {
  const removal = `${path}.removal`;
  while (!create(path, JSON.stringify(self))) {
    if (stateOf(path, self) === 'held' || !acquire(removal, self)) return false;
    if (stateOf(path, self) === 'stale') rmSync(path, { force: true });
    rmSync(removal, { force: true });
  }
  return true;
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

function stateOf(path: string, self: Holder): 'free' | 'held' | 'stale' {
  try {
    const content = readFileSync(path, 'utf8');
    return isHeld(content, Date.now() - statSync(path).mtimeMs, self) ? 'held' : 'stale';
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return 'free';
    throw error;
  }
}

function isHeld(content: string, age: number, self: Holder): boolean {
  let holder: Holder;
  try {
    holder = JSON.parse(content);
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
