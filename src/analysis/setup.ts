import { counted } from '../core/lines.ts';
import { shellCommand } from '../core/shell.ts';
import type { Machine, Manifest } from '../results/manifest.ts';
import { formatCount, formatLimit } from './wording.ts';

/** Whatever about a sweep could change its numbers, other than instances and contenders, by name. */
export function setupOf({
  config,
  versions,
  solvers,
  machines,
  shards,
  state,
}: Manifest): Map<string, string> {
  const facts = new Map([
    ['Problem', config.problem],
    ['Task', config.task],
    ['Time limit', formatLimit(config.limits.timeout_ms)],
    ['Memory limit', `${formatCount(config.limits.memory_mb)} MB`],
    ['Repetitions', String(config.repetitions)],
    ['Warm-up runs', String(config.warmup)],
    ['Shuffles', String(config.shuffles)],
    ['Seed', String(config.seed)],
    ['Isolation', `a process for each ${config.isolation}`],
    ['Margin', String(config.margin)],
    ['Sweep', state === 'finished' ? 'finished' : 'unfinished'],
    ['Machine', machines.map(describeMachine).join('; ')],
    ['encbench', versions.encbench],
    ['Node', versions.node],
  ]);
  if (shards) facts.set('Shards', `${shards.held.join(', ')} of ${shards.of}`);
  for (const [name, { version }] of Object.entries(solvers)) facts.set(`Solver ${name}`, version);
  for (const [name, { command }] of Object.entries(config.solvers)) {
    facts.set(`Command of ${name}`, shellCommand(command));
  }
  for (const { file, sha256 } of config.plugins)
    facts.set(`Plugin ${file}`, `SHA-256 ${sha256.slice(0, 12)}`);
  return facts;
}

function describeMachine({ cpu, cores, memory_gb, os, concurrency }: Machine): string {
  return `${cpu}, ${counted(cores, 'core')}, ${memory_gb} GB, ${os}, ${counted(concurrency, 'run')} at a time`;
}
