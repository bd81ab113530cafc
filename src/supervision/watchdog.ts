import { sumOf } from '../core/lists.ts';
import { descendantsOf, memoryMb } from '../core/processes.ts';
import { formatDuration } from '../core/quantities.ts';
import type { Progress } from '../pipeline/job.ts';
import type { Limits } from '../results/manifest.ts';
import { isSolved, type Outcome, outcomeOf } from '../results/record.ts';

const MEMORY_POLL_MS = { least: 20, most: 500 } as const;
/** Faster than a process can get fresh pages from the system. */
const FILL_MB_PER_MS = 8;
/** The least time allowed for the untimed stages, which only a plugin that loops will use up. */
const UNTIMED_ALLOWANCE_MS = {
  starting: 60_000,
  reading: 60_000,
  preparing: 60_000,
  checking: 15_000,
  certifying: 15_000,
} as const;

/** Holds one run to its limits, from outside the worker, since nothing can interrupt a busy one from inside. */
export class Watchdog {
  readonly #limits: Limits;
  readonly #onBreach: (outcome: Outcome) => void;
  #memoryPoll: NodeJS.Timeout | undefined;
  #deadline: NodeJS.Timeout | undefined;
  #progress: Progress = { stage: 'starting' };
  #clockStart = 0;

  constructor(pid: number, limits: Limits, onBreach: (outcome: Outcome) => void) {
    this.#limits = limits;
    this.#onBreach = onBreach;
    this.#scheduleMemoryPoll(pid, 0);
  }

  follow(progress: Progress): void {
    this.#progress = progress;
    const { stage } = progress;
    if (stage === 'solving') return;
    const { timeout_ms } = this.#limits;
    if (stage === 'encoding') {
      this.#clockStart = performance.now();
      this.#allow(timeout_ms, () => {
        const total_ms = Math.max(timeout_ms, Math.round(performance.now() - this.#clockStart));
        return { ...this.cutOff('timeout', timeLimitText(this.#limits)), total_ms };
      });
    } else {
      const allowance = Math.max(timeout_ms, UNTIMED_ALLOWANCE_MS[stage]);
      this.#allow(allowance, () => this.cutOff('error', `no progress for ${formatDuration(allowance)}`));
    }
  }

  /** The outcome of a run that ends here, with what was measured up to now. */
  cutOff(status: Outcome['status'], cause: string): Outcome {
    const { stage, plugin, measured } = this.#progress;
    return outcomeOf({
      ...measured,
      status,
      message: `${cause} while ${stage}${plugin ? ` in ${plugin}` : ''}`,
    });
  }

  /** A run may pass a limit and finish between two looks at it. */
  review(outcome: Outcome): Outcome {
    if (!isSolved(outcome)) return outcome;
    const { encode_ms, variables, constraints, literals, total_ms, peak_rss_mb } = outcome;
    const known = { encode_ms, variables, constraints, literals };
    if (peak_rss_mb !== null && peak_rss_mb > this.#limits.memory_mb) {
      return outcomeOf({ ...known, peak_rss_mb, status: 'memout', message: memoryLimitText(this.#limits) });
    }
    if (total_ms! <= this.#limits.timeout_ms) return outcome;
    return outcomeOf({ ...known, total_ms, status: 'timeout', message: timeLimitText(this.#limits) });
  }

  stop(): void {
    clearTimeout(this.#memoryPoll);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #allow(ms: number, outcome: () => Outcome): void {
    clearTimeout(this.#deadline);
    const deadline = setTimeout(() => {
      // If this process was suspended, the worker's answer may be waiting unread. It gets to go first.
      setImmediate(() => this.#deadline === deadline && this.#onBreach(outcome()));
    }, ms);
    this.#deadline = deadline;
  }

  /** A look can take 2 ms of CPU from the run, so the next one waits until the limit could have been reached. */
  #scheduleMemoryPoll(pid: number, usedMb: number): void {
    const fillMs = (this.#limits.memory_mb - usedMb) / FILL_MB_PER_MS;
    const waitMs = Math.min(Math.max(fillMs, MEMORY_POLL_MS.least), MEMORY_POLL_MS.most);
    this.#memoryPoll = setTimeout(() => this.#pollMemory(pid), waitMs);
  }

  #pollMemory(pid: number): void {
    const usedMb = this.#progress.stage === 'starting' ? 0 : chargedMb(pid);
    if (usedMb <= this.#limits.memory_mb) this.#scheduleMemoryPoll(pid, usedMb);
    else
      this.#onBreach({
        ...this.cutOff('memout', memoryLimitText(this.#limits)),
        peak_rss_mb: Math.round(usedMb),
      });
  }
}

/** The worker and the programs that it started each have the limit, so that Node's size is not charged to them. */
function chargedMb(worker: number): number {
  const resident = (pid: number): number => memoryMb(pid, 'VmRSS') ?? 0;
  return Math.max(resident(worker), sumOf(descendantsOf(worker), resident));
}

function timeLimitText({ timeout_ms }: Limits): string {
  return `reached the time limit of ${formatDuration(timeout_ms)}`;
}

export function memoryLimitText({ memory_mb }: Limits): string {
  return `reached the memory limit of ${memory_mb} MB`;
}
