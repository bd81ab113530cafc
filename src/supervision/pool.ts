import { totalmem } from 'node:os';
import type { Extensions } from '../catalog/load.ts';
import type { RunRequest, RunResult } from '../pipeline/job.ts';
import type { Limits } from '../results/manifest.ts';
import { Supervisor } from './supervisor.ts';
import { Worker } from './worker.ts';

/** An idle worker holds 60 to 160 MB. Together they get under half of the machine. */
const MAX_IDLE_WORKERS = Math.max(8, Math.floor(totalmem() / (350 * 2 ** 20)));

/** Keeps warm workers by owner. No worker serves two owners, since one's JIT state would skew the next. */
class WorkerPool {
  readonly #supervisor = new Supervisor();
  readonly #extensions: Extensions;
  readonly #limits: Limits;
  /** The longest unused comes first. */
  readonly #idle: { readonly owner: string; readonly worker: Worker }[] = [];

  constructor(extensions: Extensions, limits: Limits) {
    this.#extensions = extensions;
    this.#limits = limits;
  }

  async lend<T>(owner: string, use: (worker: Worker) => Promise<T>): Promise<T> {
    const position = this.#idle.findIndex((entry) => entry.owner === owner && entry.worker.alive);
    const worker =
      position < 0
        ? new Worker(this.#supervisor, this.#extensions, this.#limits)
        : this.#idle.splice(position, 1)[0]!.worker;
    const result = await use(worker);
    if (worker.alive) this.#idle.push({ owner, worker });
    if (this.#idle.length > MAX_IDLE_WORKERS) this.#idle.shift()!.worker.stop();
    return result;
  }

  run(owner: string, request: RunRequest): Promise<RunResult> {
    return this.lend(owner, (worker) => worker.run(request));
  }

  close(): void {
    this.#supervisor.close();
  }
}

export async function withWorkers<T>(
  extensions: Extensions,
  limits: Limits,
  work: (pool: WorkerPool) => Promise<T>,
): Promise<T> {
  const pool = new WorkerPool(extensions, limits);
  try {
    return await work(pool);
  } finally {
    pool.close();
  }
}
