import { existsSync } from 'node:fs';
import { hashPlugin } from '../catalog/plugin-hash.ts';
import { InputError } from '../core/errors.ts';
import { groupBy, range } from '../core/lists.ts';
import { seededRandom } from '../core/random.ts';
import type { Plan, PlannedInstance } from '../experiment/plan.ts';
import type { RunRequest } from '../pipeline/job.ts';
import type { Journal } from '../results/journal.ts';
import type { ResolvedConfig } from '../results/manifest.ts';
import { isSolved, type Outcome } from '../results/record.ts';
import { describeRun, firstRuns, progressOf, type Run, runKey } from '../results/runs.ts';
import { withWorkers } from '../supervision/pool.ts';
import type { Worker } from '../supervision/worker.ts';

/** After this much running the JIT has done its work, and a worker needs no more warm-ups. */
const WARM_AFTER_MS = 1000;
/** Compiling is a small part of a warm-up this long, so it is kept as the measured run. */
const SLOW_RUN_MS = 3000;
/** A run is flagged if launching its solver takes more than this share of its `solve_ms`. */
const FLOOR_SHARE = 0.2;

type PlannedRun = Run<PlannedInstance>;

/** `settled` counts this run and the repetitions that its failure cancels. */
export type RunListener = (run: Run, outcome: Outcome, settled: number) => void;

/** Runs what the journal lacks, one pass over the instances for each repetition. */
export function sweep(plan: Plan, journal: Journal, jobs: number, onRun: RunListener): Promise<void> {
  const { config } = plan;
  return withWorkers(plan.extensions, config.limits, async (pool) => {
    let due = [...firstRuns(config, plan.instances)]
      .map((run) => ({ run, ...progressOf(run, config, journal.outcomes) }))
      .filter(({ left }) => left > 0)
      .map(({ run, done }): PlannedRun => ({ ...run, repetition: done.length + 1 }));

    for (let repetition = 1; due.length > 0; repetition++) {
      const pass = interleaved(
        due.filter((run) => run.repetition === repetition),
        config.seed,
        repetition,
      );
      due = due.filter((run) => run.repetition > repetition);
      await inParallel(pass, jobs, async (run) => {
        const outcome = await pool.lend(run.contender.key, async (worker) => {
          const isNew = worker.busyMs === 0;
          const measured = await measure(worker, run, config);
          if (isNew) requireSamePlugins(plan);
          return flagged(plan, run, measured);
        });
        journal.append(runKey(run, config.seed), describeRun(run), outcome);
        const repeats = isSolved(outcome) && repetition < config.repetitions;
        if (repeats) due.push({ ...run, repetition: repetition + 1 });
        onRun(run, outcome, repeats ? 1 : config.repetitions - repetition + 1);
      });
    }
  });
}

/** The instances in a seeded order, and each one's runs in another. Paired runs thus meet the same machine load. */
function interleaved(runs: readonly PlannedRun[], seed: number, repetition: number): PlannedRun[] {
  const random = seededRandom('order', seed, repetition);
  const canonical = runs.toSorted(
    (a, b) =>
      a.instance.index - b.instance.index ||
      a.shuffle - b.shuffle ||
      (a.contender.label < b.contender.label ? -1 : 1),
  );
  const byInstance = groupBy(canonical, (run) => run.instance);
  return random.shuffled(byInstance.values()).flatMap((group) => random.shuffled(group));
}

async function inParallel<T>(
  tasks: readonly T[],
  lanes: number,
  work: (task: T) => Promise<void>,
): Promise<void> {
  let next = 0;
  let failed = false;
  const lane = async (): Promise<void> => {
    while (next < tasks.length && !failed) await work(tasks[next++]!);
  };
  const finished = await Promise.allSettled(
    range(Math.min(lanes, tasks.length)).map(() =>
      lane().catch((error: unknown) => {
        failed = true;
        throw error;
      }),
    ),
  );
  for (const result of finished) if (result.status === 'rejected') throw result.reason;
}

/** One measured run, after any warm-ups that are due. A warm-up that fails is the result, and is not run again. */
async function measure(worker: Worker, run: PlannedRun, config: ResolvedConfig): Promise<Outcome> {
  const request = plannedRequest(run, config);
  const wantsWarmUp = config.isolation === 'contender' && (run.repetition === 1 || worker.busyMs === 0);
  for (let done = 0; wantsWarmUp && done < config.warmup && worker.busyMs < WARM_AFTER_MS; done++) {
    const { outcome } = await worker.run(request);
    if (!isSolved(outcome) || outcome.total_ms! >= SLOW_RUN_MS || !worker.alive) return outcome;
  }
  const { outcome } = await worker.run(request);
  if (config.isolation === 'run') worker.stop();
  return outcome;
}

function plannedRequest({ instance, contender, shuffle }: PlannedRun, config: ResolvedConfig): RunRequest {
  const { encoding, solver, options } = contender;
  const { problem, task, seed } = config;
  return {
    problem,
    encoding,
    solver,
    options,
    text: instance.text,
    task,
    shuffle: { number: shuffle, seed },
  };
}

function flagged(plan: Plan, { contender }: Run, outcome: Outcome): Outcome {
  const floorMs = plan.solvers[contender.solver]?.launch_floor_ms;
  if (floorMs === undefined || outcome.solve_ms === null) return outcome;
  return { ...outcome, near_floor: floorMs * (outcome.rounds ?? 1) > FLOOR_SHARE * outcome.solve_ms };
}

/** A new worker reads the plugins anew, and an edited one's results must not go under the old key. */
function requireSamePlugins({ extensions, config }: Plan): void {
  const file = extensions.plugins.find(
    (plugin, index) => !existsSync(plugin) || hashPlugin(plugin) !== config.plugins[index]!.sha256,
  );
  if (file) throw new InputError('changed during the sweep; run the same command again', { file });
}
