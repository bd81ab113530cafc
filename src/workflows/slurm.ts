import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { execa, execaSync } from 'execa';
import { InputError } from '../core/errors.ts';
import { fingerprintOf } from '../core/hash.ts';
import { range } from '../core/lists.ts';
import { CLI } from '../core/package.ts';
import { shellCommand } from '../core/shell.ts';
import type { Plan } from '../experiment/plan.ts';
import { type Shard, shardOf } from '../experiment/shards.ts';
import { findProgram } from '../programs/probe.ts';
import { FILES } from '../results/files.ts';
import { readManifest } from '../results/folder.ts';
import type { Machine } from '../results/manifest.ts';
import { firstRuns, runKey, runsLeft } from '../results/runs.ts';
import { Store } from '../results/store.ts';

const MAX_POLL_PAUSE_MS = 30_000;

/** Runs the unfinished shards as one job array and gathers their journals. Gives the machines that ran them. */
export async function sweepOnSlurm(
  plan: Plan,
  store: Store,
  jobs: number,
  tell: (news: string) => void,
): Promise<Machine[]> {
  const shards = shardsOf(plan);
  const folders = shards.map((shard) => shardFolder(store.folder, shard));
  const gather = (): void => {
    for (const folder of folders) store.journal.absorb(folder);
  };
  const unfinished = (): Shard[] =>
    shards.filter(
      (shard) => runsLeft(plan.config, shardOf(plan, shard).instances, store.journal.outcomes) > 0,
    );

  gather();
  const due = unfinished();
  if (due.length > 0) {
    const jobName = `encbench-${fingerprintOf(resolve(store.folder)).slice(0, 8)}`;
    await requireNoEarlierArray(jobName, store.folder);
    for (const shard of due) handOver(plan, store, shard);
    tell(`Submitting ${due.length} of ${shards.length} shards to Slurm as ${jobName}, and waiting for them.`);
    await submitAndWait(
      jobName,
      sbatchArguments(plan, store.folder, due, jobs),
      taskScript(plan, store.folder, jobs),
    );
    gather();
    for (const { number } of unfinished()) {
      tell(`Shard ${number} did not finish. Its log is ${join(store.folder, FILES.shards, `${number}.log`)}`);
    }
  }
  return folders
    .filter((folder) => existsSync(join(folder, FILES.manifest)))
    .flatMap((folder) => readManifest(folder).machines);
}

export function requireSlurm(): void {
  if (!findProgram('sbatch'))
    throw new InputError('--slurm needs sbatch, which is not on PATH; run this on a login node');
}

function shardsOf(plan: Plan): Shard[] {
  const of = Math.min(plan.slurm.shards, plan.instances.length);
  return range(of).map((index) => ({ number: index + 1, of }));
}

function shardFolder(folder: string, { number, of }: Shard): string {
  return join(folder, FILES.shards, `${number}-of-${of}`);
}

/** Gives a shard the outcomes that an earlier sweep, split in another way or not at all, already has for it. */
function handOver(plan: Plan, store: Store, shard: Shard): void {
  const { config, instances } = shardOf(plan, shard);
  const keys = new Set(
    [...firstRuns(config, instances)].flatMap((run) =>
      range(config.repetitions).map((index) => runKey({ ...run, repetition: index + 1 }, config.seed)),
    ),
  );
  const target = new Store(shardFolder(store.folder, shard));
  try {
    target.journal.absorb(store.folder, (key) => keys.has(key));
  } finally {
    target.close();
  }
}

function sbatchArguments(plan: Plan, folder: string, due: readonly Shard[], jobs: number): string[] {
  const logs = resolve(folder, FILES.shards);
  mkdirSync(logs, { recursive: true });
  return [
    `--array=${due.map(({ number }) => number).join()}`,
    `--cpus-per-task=${jobs}`,
    `--output=${join(logs.replaceAll('%', '%%'), '%a.log')}`,
    ...plan.slurm.args,
  ];
}

/** Each task runs this same installation on the same config, so all must see one file system. */
function taskScript(plan: Plan, folder: string, jobs: number): string {
  const of = shardsOf(plan).length;
  const plugins = plan.extensions.plugins.flatMap((plugin) => ['--plugin', plugin]);
  const run = [process.execPath, CLI, 'run', plan.configPath, '--jobs', `${jobs}`, ...plugins];
  const out = `${shellCommand([resolve(folder, FILES.shards)])}/"$SLURM_ARRAY_TASK_ID-of-${of}"`;
  return `#!/bin/sh\nexec ${shellCommand(run)} --shard "$SLURM_ARRAY_TASK_ID/${of}" --out ${out}\n`;
}

/** The id of a queued or running job of this name. Throws if Slurm does not answer. */
async function activeJob(jobName: string): Promise<string | undefined> {
  const { stdout } = await execa('squeue', ['--noheader', '--all', `--name=${jobName}`, '--format=%F']);
  return /^\d+/.exec(stdout)?.[0];
}

async function requireNoEarlierArray(jobName: string, folder: string): Promise<void> {
  const job = await activeJob(jobName).catch(() => undefined);
  if (job === undefined) return;
  throw new InputError(`Slurm job ${job} is still working here; wait for it, or run: scancel ${job}`, {
    file: folder,
  });
}

/** It polls, since `sbatch --wait` soon looks only twice a minute. The journals tell how the tasks ended. */
async function submitAndWait(jobName: string, args: readonly string[], script: string): Promise<void> {
  const cancel = (): void => void execaSync('scancel', [`--name=${jobName}`], { reject: false });
  process.on('exit', cancel);
  try {
    const { stderr, failed } = await execa('sbatch', [`--job-name=${jobName}`, ...args], {
      input: script,
      reject: false,
    });
    if (failed) throw new InputError(`Slurm refused the job: ${stderr.trim().replaceAll('\n', '; ')}`);
    // A busy controller may miss an answer, which must not pass for the end of the job.
    for (let pauseMs = 500; await activeJob(jobName).catch(() => 'unknown'); pauseMs *= 1.1) {
      await delay(Math.min(pauseMs, MAX_POLL_PAUSE_MS));
    }
  } finally {
    process.off('exit', cancel);
  }
}
