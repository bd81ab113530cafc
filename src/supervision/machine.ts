import { arch, availableParallelism, cpus, platform, totalmem } from 'node:os';
import { resetPeakMemoryMb } from '../core/processes.ts';
import { externalMeasuringGaps } from '../programs/stopwatch.ts';
import type { Machine } from '../results/manifest.ts';

export function thisMachine(concurrency: number): Machine {
  return {
    cpu: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    memory_gb: Math.round(totalmem() / 2 ** 30),
    os: `${platform()} ${arch()}`,
    concurrency,
  };
}

/** What cannot be measured here, as sentences. */
export function measuringGaps(withExternalSolvers: boolean): string[] {
  const withoutProc =
    "Without Linux's /proc, peak_rss_mb and baseline_rss_mb are empty for built-in solvers, " +
    'and during a run the memory limit holds only for the JavaScript heap.';
  return [
    ...(resetPeakMemoryMb() === undefined ? [withoutProc] : []),
    ...(withExternalSolvers ? externalMeasuringGaps() : []),
  ];
}
