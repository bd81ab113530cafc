import { parseDuration, parseMemory } from '../core/quantities.ts';
import type { ConfigFile } from './config-file.ts';

export interface SlurmSettings {
  readonly shards: number;
  /** What the config asks of `sbatch`. */
  readonly args: readonly string[];
}

const DEFAULT_SHARDS = 8;

/** Slurm's own forms: minutes, `MM:SS`, `HH:MM:SS`, and the same after `DAYS-`. */
const SLURM_TIME = /^(\d+-)?\d+(:\d+){0,2}$/;

export function resolveSlurm(file: ConfigFile): SlurmSettings {
  const { shards = DEFAULT_SHARDS, partition, time, memory, args } = file.config.slurm;
  const flags: string[] = [];
  if (partition !== undefined) flags.push(`--partition=${partition}`);
  if (time !== undefined) {
    const minutes = (): number => Math.ceil(parseDuration(time) / 60_000);
    flags.push(`--time=${SLURM_TIME.test(String(time)) ? time : file.at(['slurm', 'time'], minutes)}`);
  }
  if (memory !== undefined) flags.push(`--mem=${file.at(['slurm', 'memory'], () => parseMemory(memory))}M`);
  return { shards, args: [...flags, ...args] };
}
