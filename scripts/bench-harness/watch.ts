import { readFileSync, readlinkSync } from 'node:fs';
import { execa } from 'execa';
import { sumOf } from '../../dist/core/lists.js';
import { descendantsOf, memoryMb } from '../../dist/core/processes.js';

const POLL_MS = 5;
const MS_PER_TICK = 10;

export interface Watched {
  /** Of the command and every Node process under it, and not of the solvers. */
  readonly cpuMs: number;
  readonly mainPeakMb: number;
  readonly largestPeakMb: number;
  /** When the first program other than Node began to run a formula. */
  readonly firstSolverMs: number | undefined;
}

/** It polls, because workers are killed at the end, and what they used is then in nobody's account. */
export async function watch(args: readonly string[]): Promise<Watched> {
  const started = performance.now();
  const child = execa(process.execPath, args);
  const seen = new Map<number, { cpuMs: number; peakMb: number }>();
  let firstSolverMs: number | undefined;
  const look = (pid: number): void => {
    if (readlinkSync(`/proc/${pid}/exe`) !== process.execPath) {
      if (readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('.cnf'))
        firstSolverMs ??= performance.now() - started;
      return;
    }
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11, 13);
    const peakMb = memoryMb(pid, 'VmHWM');
    if (peakMb === undefined) return;
    // A worker resets its peak before each run.
    seen.set(pid, {
      cpuMs: MS_PER_TICK * (Number(user) + Number(system)),
      peakMb: Math.max(peakMb, seen.get(pid)?.peakMb ?? 0),
    });
  };
  const poll = setInterval(() => {
    for (const pid of [child.pid!, ...descendantsOf(child.pid!)]) {
      try {
        look(pid);
      } catch {
        // It has just ended.
      }
    }
  }, POLL_MS);
  await child.finally(() => clearInterval(poll));
  return {
    cpuMs: sumOf(seen.values(), ({ cpuMs }) => cpuMs),
    mainPeakMb: seen.get(child.pid!)!.peakMb,
    largestPeakMb: Math.max(...[...seen.values()].map(({ peakMb }) => peakMb)),
    firstSolverMs,
  };
}
