import type { Effort, ProcessUsage } from '../../contracts/solver.ts';
import { distinct, sumOf } from '../../core/lists.ts';

/** What several calls of one solver took together. A call that lacks one of its own `counters` adds 0 to it. */
export function totalEffort(efforts: readonly Effort[]): Effort {
  const usages = efforts.flatMap(({ process }) => process ?? []);
  const names = distinct(efforts.flatMap(({ counters = {} }) => Object.keys(counters)));
  const counters = names.map((name) => [name, sumOf(efforts, (effort) => effort.counters?.[name] ?? 0)]);
  return {
    nodes: total(efforts, ({ nodes }) => nodes),
    conflicts: total(efforts, ({ conflicts }) => conflicts),
    propagations: total(efforts, ({ propagations }) => propagations),
    rounds: sumOf(efforts, ({ rounds = 1 }) => rounds),
    counters: counters.length > 0 ? Object.fromEntries(counters) : undefined,
    process: usages.length > 0 ? totalUsage(usages) : undefined,
  };
}

export function totalUsage(usages: readonly ProcessUsage[]): ProcessUsage {
  const peaks = usages.flatMap(({ peakRssMb }) => peakRssMb ?? []);
  return {
    wallMs: sumOf(usages, ({ wallMs }) => wallMs),
    cpuMs: total(usages, ({ cpuMs }) => cpuMs),
    peakRssMb: peaks.length > 0 ? peaks.reduce((a, b) => Math.max(a, b)) : undefined,
  };
}

function total<T>(values: readonly T[], count: (value: T) => number | undefined): number | undefined {
  const counts = values.map(count);
  return counts.includes(undefined) ? undefined : sumOf(counts, Number);
}
