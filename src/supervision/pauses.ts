import { setImmediate as pendingEvents } from 'node:timers/promises';
import { MachineFault } from '../core/errors.ts';

const HEARTBEAT_MS = 100;
/** A heartbeat that comes this late, although the process was not busy, was held up by a freeze or a sleep. */
const LATE_MS = 500;
/** A pause below this share of a run's time is lost in its noise. */
const HARMLESS_SHARE = 0.01;
const MAX_ATTEMPTS = 5;

/**
 * Notices when this process was suspended. A stop by a signal ends with SIGCONT. A frozen container or a
 * sleeping laptop gives no sign but a jump of the wall clock.
 */
export class PauseWatch {
  /** The time of all pauses so far. One that a signal made may be overstated by a heartbeat. */
  pausedMs = 0;
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
  readonly #onRepeat: (pausedMs: number) => void;
  #last = { wallMs: Date.now(), cpuMs: cpuMs() };
  /** The last gap between beats, unless it was counted. A timer goes off before the signal that explains it. */
  #uncountedMs = 0;

  constructor(onRepeat: (pausedMs: number) => void) {
    this.#onRepeat = onRepeat;
    process.on('SIGCONT', this.#continued);
  }

  /** Does the work again if a pause fell into it. */
  async undisturbed<T>(work: () => Promise<T>): Promise<T> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const [pausedBefore, start] = [this.#pausedByNow(), Date.now()];
      const result = await work();
      await pendingEvents();
      const pausedMs = this.#pausedByNow() - pausedBefore;
      if (pausedMs <= HARMLESS_SHARE * (Date.now() - start)) return result;
      this.#onRepeat(pausedMs);
    }
    throw new MachineFault(
      `the sweep was suspended during ${MAX_ATTEMPTS} tries of one run, so it cannot be timed`,
    );
  }

  close(): void {
    clearInterval(this.#heartbeat);
    process.off('SIGCONT', this.#continued);
  }

  #pausedByNow(): number {
    if (Date.now() - this.#last.wallMs > LATE_MS) this.#beat();
    return this.pausedMs;
  }

  #beat(): void {
    const now = { wallMs: Date.now(), cpuMs: cpuMs() };
    const idleMs = Math.max(0, now.wallMs - this.#last.wallMs - (now.cpuMs - this.#last.cpuMs));
    this.#last = now;
    const late = idleMs > HEARTBEAT_MS + LATE_MS;
    if (late) this.pausedMs += idleMs;
    this.#uncountedMs = late ? 0 : idleMs;
  }

  readonly #continued = (): void => {
    const earlierMs = this.#uncountedMs;
    this.#beat();
    this.pausedMs += Math.max(earlierMs, this.#uncountedMs);
    this.#uncountedMs = 0;
  };
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
