import { join } from 'node:path';
import { drawAnyway } from '../contracts/problem.ts';
import { VERSION } from '../core/package.ts';
import { inlineForm } from '../experiment/instances.ts';
import type { Plan, PlannedInstance } from '../experiment/plan.ts';
import { crossCheck } from '../results/cross-check.ts';
import { distinctMachines, FORMAT_VERSION, type Manifest } from '../results/manifest.ts';
import type { Results, StoredInstance } from '../results/results.ts';
import { recordsOf, runsLeft } from '../results/runs.ts';
import { Store } from '../results/store.ts';
import { type RunListener, sweep } from '../schedule/sweep.ts';
import { measuringGaps, thisMachine } from '../supervision/machine.ts';
import { publishReport } from './publish.ts';
import { requireSlurm, sweepOnSlurm } from './slurm.ts';

export interface SweepSettings {
  readonly out: string;
  readonly jobs: number;
  readonly fresh?: boolean | undefined;
  readonly slurm?: boolean | undefined;
}

export interface SweepObserver {
  tell(news: string): void;
  /** `left` is the most runs that are to come. */
  begin(left: number): void;
  run: RunListener;
  end(): void;
}

export function defaultFolder({ config, shards }: Plan): string {
  const name = config.name.replace(/[^\p{L}\p{N}_.-]+/gu, '-').replace(/^[.-]+/, '') || 'experiment';
  return join('results', shards ? `${name}-shard-${shards.held}-of-${shards.of}` : name);
}

/** Runs what the folder lacks of a plan, then writes its records and reports. */
export async function runPlan(
  plan: Plan,
  settings: SweepSettings,
  observer?: SweepObserver,
): Promise<Results> {
  const { config } = plan;
  const tell = (news: string): void => observer?.tell(news);
  if (settings.slurm) requireSlurm();
  const store = new Store(settings.out, settings);
  try {
    const { outcomes } = store.journal;
    const reused = recordsOf(config, plan.instances, outcomes).length;
    const left = runsLeft(config, plan.instances, outcomes);
    const runsHere = left > 0 && !settings.slurm;
    let manifest = manifestFor(
      plan,
      reused > 0 ? store.previous : undefined,
      runsHere ? settings.jobs : undefined,
    );
    store.writeManifest(manifest);
    const instances = plan.instances.map((instance) => storeInstance(store, plan, instance));
    store.writeInstanceIndex(instances);

    for (const news of [...gapsIn(plan), ...openingNews(store, reused, left)]) tell(news);
    if (settings.slurm) {
      const machines = await sweepOnSlurm(plan, store, settings.jobs, tell);
      manifest = { ...manifest, machines: distinctMachines([...manifest.machines, ...machines]) };
    } else if (runsHere) {
      observer?.begin(left);
      await sweep(plan, store.journal, settings.jobs, (...run) => observer?.run(...run)).finally(() =>
        observer?.end(),
      );
    }

    const state = runsLeft(config, plan.instances, outcomes) === 0 ? 'finished' : 'running';
    const records = crossCheck(config, recordsOf(config, plan.instances, outcomes));
    const results: Results = { manifest: { ...manifest, state }, records, instances };
    store.writeRecords(results);
    await publishReport(store.folder, results);
    return results;
  } finally {
    store.close();
  }
}

function gapsIn({ solvers }: Plan): string[] {
  return measuringGaps(Object.values(solvers).some((solver) => solver.launch_floor_ms !== undefined));
}

/** `earlier` is the manifest of the sweep that is being resumed; `jobs` is given if this machine runs anything. */
function manifestFor(plan: Plan, earlier: Manifest | undefined, jobs: number | undefined): Manifest {
  const leftOut = plan.missing.map(
    ({ name }) => `Contenders on ${name} were left out, because it is not installed.`,
  );
  return {
    format_version: FORMAT_VERSION,
    state: 'running',
    started: earlier?.started ?? new Date().toISOString(),
    config: plan.config,
    ...(plan.shards && { shards: plan.shards }),
    versions: { encbench: VERSION, node: process.versions.node },
    solvers: plan.solvers,
    machines: distinctMachines([
      ...(earlier?.machines ?? []),
      ...(jobs === undefined ? [] : [thisMachine(jobs)]),
    ]),
    notes: [...leftOut, ...gapsIn(plan)],
    instances: plan.instances.map(({ name, size, sha256, index, copy }) => ({
      name,
      size,
      sha256,
      index,
      ...(copy && { copy }),
    })),
  };
}

function storeInstance(
  store: Store,
  { problem }: Plan,
  { name, text, value, sha256 }: PlannedInstance,
): StoredInstance {
  const input =
    inlineForm(problem, text) ??
    store.writeInstanceFile(`${sha256.slice(0, 16)}.${problem.extension ?? 'txt'}`, text);
  return { name, input, drawing: drawAnyway(problem, value) };
}

function openingNews(store: Store, reused: number, left: number): string[] {
  const stale = store.journal.outcomes.size - reused;
  return [
    store.setAsideTo && `The old results are set aside in ${store.setAsideTo}.`,
    reused > 0 &&
      (left > 0
        ? `Resuming: ${reused} runs are done.`
        : `All ${reused} runs are done; --fresh runs them anew.`),
    stale > 0 &&
      `${stale} earlier runs do not fit this config, solver or code. They stay in the journal, unused.`,
  ].filter((news) => typeof news === 'string');
}
