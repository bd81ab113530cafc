import type { Metric } from '../results/record.ts';

interface MetricFacts {
  /** How a sentence or an axis names it. */
  readonly name: string;
  /** Left out for a counter. */
  readonly unit?: 'ms' | 'MB';
  /**
   * What an unsolved run tells of it: `limit` if the time limit stands in, `measured` if it is known
   * before solving starts. Otherwise nothing.
   */
  readonly unsolved?: 'limit' | 'measured';
  /** Each solver counts it in its own way. */
  readonly solverSpecific?: true;
}

export const METRIC_FACTS: Readonly<Record<Metric, MetricFacts>> = {
  solutions: { name: 'solutions' },
  checked: { name: 'checked solutions' },
  spurious: { name: 'spurious candidates' },
  encode_ms: { name: 'encoding time', unit: 'ms', unsolved: 'measured' },
  solve_ms: { name: 'solving time', unit: 'ms', unsolved: 'limit' },
  total_ms: { name: 'total time', unit: 'ms', unsolved: 'limit' },
  io_ms: { name: 'I/O time', unit: 'ms' },
  cpu_ms: { name: 'CPU time', unit: 'ms', unsolved: 'limit' },
  peak_rss_mb: { name: 'peak memory', unit: 'MB' },
  baseline_rss_mb: { name: 'baseline memory', unit: 'MB' },
  variables: { name: 'variables', unsolved: 'measured' },
  constraints: { name: 'constraints', unsolved: 'measured' },
  literals: { name: 'literals', unsolved: 'measured' },
  nodes: { name: 'nodes', solverSpecific: true },
  conflicts: { name: 'conflicts', solverSpecific: true },
  propagations: { name: 'propagations', solverSpecific: true },
  rounds: { name: 'rounds' },
  removals: { name: 'removals', solverSpecific: true },
  objective: { name: 'objective', unsolved: 'measured' },
  bound: { name: 'bound', unsolved: 'measured' },
  proof_ms: { name: 'proof time', unit: 'ms' },
};

/** A clock may read 0, which has no logarithm. */
const SMALLEST_READING = 0.001;

/** The positive number whose logarithm stands for a value: 1 + x for a counter, which may well be 0. */
export function positive(metric: Metric, value: number): number {
  return METRIC_FACTS[metric].unit ? Math.max(value, SMALLEST_READING) : 1 + value;
}

export function logOf(metric: Metric, value: number): number {
  return Math.log(positive(metric, value));
}

export function fromLog(metric: Metric, log: number): number {
  return METRIC_FACTS[metric].unit ? Math.exp(log) : Math.expm1(log);
}
