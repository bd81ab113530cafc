import { totalmem } from 'node:os';
import type { Extensions } from '../catalog/load.ts';
import type { RunRequest, RunResult } from '../pipeline/job.ts';
import type { Limits } from '../results/manifest.ts';
import type { PauseWatch } from './pauses.ts';
import { Supervisor } from './supervisor.ts';
import { Worker } from './worker.ts';

/** An idle worker holds 60 to 160 MB. */
const IDLE_WORKER_MB = 160;
/** Together they get under half of the memory that this process may use. */
const IDLE_SHARE = 0.45;
const MIN_IDLE_WORKERS = 2;

/** Keeps warm workers by owner. No worker serves two owners, since one's JIT state would skew the next. */
export class WorkerPool {
  readonly #supervisor = new Supervisor();
  readonly #extensions: Extensions;
  readonly #limits: Limits;
  readonly #pauses: PauseWatch | undefined;
  readonly #maxIdle = Math.max(
    MIN_IDLE_WORKERS,
    Math.floor((IDLE_SHARE * usableMemoryMb()) / IDLE_WORKER_MB),
  );
  /** The longest unused comes first. */
  readonly #idle: { readonly owner: string; readonly worker: Worker }[] = [];

  /** With `pauses`, whatever was suspended is done again. */
  constructor(extensions: Extensions, limits: Limits, pauses?: PauseWatch) {
    this.#extensions = extensions;
    this.#limits = limits;
    this.#pauses = pauses;
  }

  /** A folder for files that workers share. It is removed at the end, even after a kill. */
  get scratch(): string {
    return this.#supervisor.scratch;
  }

  lend<T>(owner: string, use: (worker: Worker) => Promise<T>): Promise<T> {
    const once = (): Promise<T> => this.#lendOnce(owner, use);
    return this.#pauses ? this.#pauses.undisturbed(once) : once();
  }

  run(owner: string, request: RunRequest): Promise<RunResult> {
    return this.lend(owner, (worker) => worker.run(request));
  }

  retireIdle(): void {
    for (const { worker } of this.#idle.splice(0)) worker.stop();
  }

  close(): void {
    this.#supervisor.close();
  }

  async #lendOnce<T>(owner: string, use: (worker: Worker) => Promise<T>): Promise<T> {
    const position = this.#idle.findIndex((entry) => entry.owner === owner && entry.worker.alive);
    const worker =
      position < 0
        ? new Worker(this.#supervisor, this.#extensions, this.#limits)
        : this.#idle.splice(position, 1)[0]!.worker;
    const result = await use(worker);
    if (worker.alive) this.#idle.push({ owner, worker });
    if (this.#idle.length > this.#maxIdle) this.#idle.shift()!.worker.stop();
    return result;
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

/** The least of the machine's memory, a container's, and a Slurm task's, which not every cluster enforces. */
export function usableMemoryMb(env: NodeJS.ProcessEnv = process.env): number {
  const bounds = [
    totalmem() / 2 ** 20,
    (process.constrainedMemory() ?? 0) / 2 ** 20,
    Number(env.SLURM_MEM_PER_NODE),
    Number(env.SLURM_MEM_PER_CPU) * Number(env.SLURM_CPUS_ON_NODE ?? 1),
  ];
  return Math.min(...bounds.filter((mb) => mb > 0));
}
