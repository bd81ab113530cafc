// What Linux tells about processes. Without /proc, as on macOS, each answer is empty.
import { openSync, readdirSync, readFileSync, readSync, writeFileSync, writeSync } from 'node:fs';

export interface ProcessInfo {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** In clock ticks since boot. */
  readonly startedAt: number;
  readonly zombie: boolean;
}

/** A process may end at any moment, so a missing file is no error. */
function readProc(path: string): string | undefined {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    return undefined;
  }
}

function listProc(path: string): string[] {
  try {
    return readdirSync(`/proc/${path}`).filter((name) => /^\d+$/.test(name));
  } catch {
    return [];
  }
}

export function processInfo(pid: number): ProcessInfo | undefined {
  const stat = readProc(`${pid}/stat`);
  if (!stat) return undefined;
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, parent, group] = fields;
  return {
    pid,
    parent: Number(parent),
    group: Number(group),
    startedAt: Number(fields[19]),
    zombie: state === 'Z',
  };
}

export function allProcesses(): ProcessInfo[] {
  return listProc('').flatMap((pid) => processInfo(Number(pid)) ?? []);
}

export function descendantsOf(pid: number): number[] {
  const children = listProc(`${pid}/task`).flatMap(
    (task) => readProc(`${pid}/task/${task}/children`)?.match(/\d+/g) ?? [],
  );
  return children.map(Number).flatMap((child) => [child, ...descendantsOf(child)]);
}

export function hasEnvironmentEntry(pid: number, entry: string): boolean {
  return readProc(`${pid}/environ`)?.split('\0').includes(entry) ?? false;
}

/** Each run looks at its own memory three times, and opening the files would be most of that. */
const ownFiles = new Map<string, number>();
const ownStatus = Buffer.alloc(8192);

function withOwnFile<T>(name: string, flags: string, use: (descriptor: number) => T): T | undefined {
  try {
    if (!ownFiles.has(name)) ownFiles.set(name, openSync(`/proc/self/${name}`, flags));
    return use(ownFiles.get(name)!);
  } catch {
    return undefined;
  }
}

function statusOf(pid: number | 'self'): string | undefined {
  if (pid !== 'self') return readProc(`${pid}/status`);
  return withOwnFile('status', 'r', (file) =>
    ownStatus.toString('latin1', 0, readSync(file, ownStatus, 0, ownStatus.length, 0)),
  );
}

/** Resident memory now (`VmRSS`), or its peak (`VmHWM`). */
export function memoryMb(pid: number | 'self', field: 'VmRSS' | 'VmHWM'): number | undefined {
  const status = statusOf(pid) ?? '';
  const start = status.indexOf(`${field}:`);
  return start < 0 ? undefined : Number.parseInt(status.slice(start + field.length + 1), 10) / 1024;
}

/** Sets a process's peak memory back to its present size, and returns that. */
export function resetPeakMemoryMb(pid: number | 'self' = 'self'): number | undefined {
  try {
    if (pid !== 'self') writeFileSync(`/proc/${pid}/clear_refs`, '5', { flag: 'r+' });
    else if (!withOwnFile('clear_refs', 'r+', (file) => writeSync(file, '5'))) return undefined;
  } catch {
    return undefined;
  }
  return memoryMb(pid, 'VmHWM');
}
