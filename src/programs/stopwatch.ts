// Node needs 5 to 35 ms to start a program, depending on its own size. So the clock runs in a small
// bash process between Node and the solver, and GNU time around that gives the peak memory.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import type { ProcessUsage } from '../contracts/solver.ts';
import { sumOf } from '../core/lists.ts';

/** The solver's words are arguments of this script, so bash never interprets them. */
const TIMING_SCRIPT = `
report=$1; shift
start=$EPOCHREALTIME; "$@"; status=$?; end=$EPOCHREALTIME
{ echo "$start $end"; times; } > "$report"
exit $status`;

interface Tools {
  readonly bash: string | undefined;
  readonly time: string | undefined;
}

let tools: Tools | undefined;

/** Slow the first time, so a worker calls it before its first run. */
export function findTools(): Tools {
  tools ??= {
    bash: workingProgram(['bash'], ['-p', '-c', 'test -n "$EPOCHREALTIME"']),
    time: workingProgram(['time', 'gtime'], ['-f', '%M', process.execPath, '--version']),
  };
  return tools;
}

function workingProgram(names: readonly string[], testArguments: readonly string[]): string | undefined {
  return names
    .flatMap((name) => which.sync(name, { nothrow: true }) ?? [])
    .find((path) => spawnSync(path, testArguments, { stdio: 'ignore' }).status === 0);
}

/** What this machine cannot measure of an external solver, as sentences. */
export function externalMeasuringGaps(): string[] {
  const { bash, time } = findTools();
  const gaps: string[] = [];
  if (!bash) {
    gaps.push('Without bash 5, cpu_ms is empty for external solvers, and their solve_ms is less exact.');
  }
  if (!time) {
    gaps.push(
      'Without GNU time (Debian: time; Homebrew: gnu-time), peak_rss_mb is empty for external solvers.',
    );
  }
  return gaps;
}

export interface Stopwatch {
  /** The command to run in place of the solver's. */
  readonly command: readonly string[];
  /** `outsideMs` is the wall time as Node saw it, for machines where bash cannot do better. */
  read(outsideMs: number): ProcessUsage;
}

export function stopwatchFor(command: readonly string[], folder: string): Stopwatch {
  const { bash, time } = findTools();
  const [clockFile, memoryFile] = [join(folder, 'clock'), join(folder, 'memory')];
  return {
    command: [
      ...(time ? [time, '-f', '%M', '-o', memoryFile] : []),
      ...(bash ? [bash, '-p', '-c', TIMING_SCRIPT, 'encbench', clockFile] : []),
      ...command,
    ],
    read: (outsideMs) => ({
      ...(bash ? readClock(clockFile) : { wallMs: outsideMs }),
      peakRssMb: time ? Number(linesOf(memoryFile).at(-1)) / 1024 : undefined,
    }),
  };
}

/** The first line has the start and the end; the last the children's user and system time, as `0m1.250s`. */
function readClock(file: string): ProcessUsage {
  const lines = linesOf(file).map((line) => line.replaceAll(',', '.'));
  const [start, end] = lines[0]!.split(' ').map(Number);
  const cpuSeconds = sumOf(
    lines.at(-1)!.matchAll(/(\d+)m([\d.]+)s/g),
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
  );
  return { wallMs: 1000 * (end! - start!), cpuMs: 1000 * cpuSeconds };
}

function linesOf(file: string): string[] {
  return readFileSync(file, 'utf8').trim().split('\n');
}

/** Bash reports on stderr that its child was killed, which the exit code says better. */
export function withoutStopwatchRemarks(stderr: string): string {
  return stderr.replace(/(encbench: line \d+: +\d+ .*"\$@"|Terminated)\n$/, '');
}
