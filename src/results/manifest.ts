import type { Task } from '../contracts/solver.ts';
import type { Options, OptionValue } from '../core/options.ts';
import type { Metric } from './record.ts';

/** Raise it only together with a migration in `folder.ts` and a stored folder as its test. */
export const FORMAT_VERSION = 1;

export interface Limits {
  readonly timeout_ms: number;
  readonly memory_mb: number;
}

export const DEFAULT_LIMITS: Limits = { timeout_ms: 60_000, memory_mb: 4096 };

/** Compares two values of one axis, among contenders that are otherwise equal. */
export interface Question {
  readonly title: string;
  /** `encoding`, `solver`, `label` or the name of an option. */
  readonly axis: string;
  readonly values: readonly [OptionValue, OptionValue];
  readonly metric: Metric;
}

export interface ContenderEntry {
  /** Unique within an experiment. */
  readonly label: string;
  readonly encoding: string;
  readonly solver: string;
  /** Every option that applies, defaults included. */
  readonly options: Options;
  /** A hash of all that its records depend on, other than the instance. */
  readonly key: string;
}

export interface InstanceEntry {
  /** Unique within an experiment. */
  readonly name: string;
  readonly size: number;
  /** SHA-256 of the instance as its problem writes it. */
  readonly sha256: string;
  /** Its position in the whole experiment, from 0, which a shard keeps. */
  readonly index: number;
  /** How many earlier instances of the experiment have the same content, if any. */
  readonly copy?: number;
}

/** The config with its defaults filled in and its grid expanded. */
export interface ResolvedConfig {
  readonly name: string;
  readonly problem: string;
  readonly task: Task;
  readonly contenders: readonly ContenderEntry[];
  /** The options that change the puzzle. Answers are compared only where these are equal. */
  readonly problem_options: readonly string[];
  readonly limits: Limits;
  readonly repetitions: number;
  readonly warmup: number;
  readonly shuffles: number;
  readonly seed: number;
  readonly isolation: 'contender' | 'run';
  /** A ratio within this factor of 1 counts as no difference. */
  readonly margin: number;
  readonly questions: readonly Question[];
  /** Bare file names. The hash also covers the local files that a plugin imports. */
  readonly plugins: readonly { readonly file: string; readonly sha256: string }[];
  /** The commands of the solvers that the config declares, with absolute paths cut to file names. */
  readonly solvers: Readonly<Record<string, { readonly command: readonly string[] }>>;
}

export interface SolverEntry {
  readonly version: string;
  /** For an external solver, the time of a launch that solves nothing. */
  readonly launch_floor_ms?: number;
}

export interface Machine {
  readonly cpu: string;
  readonly cores: number;
  readonly memory_gb: number;
  readonly os: string;
  /** How many runs went on at once. */
  readonly concurrency: number;
}

/** `manifest.json`. It holds no host name, user name or absolute path. */
export interface Manifest {
  readonly format_version: typeof FORMAT_VERSION;
  /** While a sweep is `running`, or if it was killed, the journal has its records; otherwise `runs.csv` does. */
  readonly state: 'running' | 'finished';
  /** When the sweep began, in ISO form. */
  readonly started: string;
  readonly config: ResolvedConfig;
  /** Present in the folder of one shard, or of a merge that lacks some. They count from 1. */
  readonly shards?: {
    readonly held: readonly number[];
    readonly of: number;
    /** The instances of the whole experiment, so that shards of different lists are not merged. */
    readonly whole: { readonly count: number; readonly fingerprint: string };
  };
  readonly versions: { readonly encbench: string; readonly node: string };
  readonly solvers: Readonly<Record<string, SolverEntry>>;
  /** More than one after a merge, or after resuming elsewhere or with another `--jobs`. */
  readonly machines: readonly Machine[];
  /** What was left out or could not be measured, as sentences. */
  readonly notes: readonly string[];
  readonly instances: readonly InstanceEntry[];
}
