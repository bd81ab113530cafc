import { availableParallelism } from 'node:os';
import { unanswerable } from '../../analysis/pairs.ts';
import { notInstalled } from '../../contracts/solver.ts';
import { columns } from '../../core/columns.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/lines.ts';
import { printable } from '../../core/markup.ts';
import { formatOptions } from '../../core/options.ts';
import { formatDuration } from '../../core/quantities.ts';
import { findConfig } from '../../experiment/find-config.ts';
import { type Plan, planExperiment } from '../../experiment/plan.ts';
import { shardOf } from '../../experiment/shards.ts';
import { readJournal } from '../../results/journal.ts';
import { runsLeft } from '../../results/runs.ts';
import { defaultFolder, runPlan } from '../../workflows/run.ts';
import { conclude } from '../conclude.ts';
import type { Flags } from '../flags.ts';
import { progressBar } from '../progress.ts';
import { EXIT, exitOnInterrupt, print, tell } from '../terminal.ts';

export async function run(args: Flags<'run'> & { readonly config: string }): Promise<void> {
  const { shard, slurm, fresh, jobs = 1 } = args;
  if (shard && slurm) throw new InputError('--slurm makes the shards itself; leave out --shard');
  const whole = await planExperiment(findConfig(args.config), args.plugin);
  const plan = shard ? shardOf(whole, shard) : whole;
  const out = args.out ?? defaultFolder(plan);
  for (const solver of plan.missing) tell(`Leaving out some contenders: ${notInstalled(solver)}`);
  if (plan.instances.length === 0) tell('This shard is empty: there are more shards than instances.');
  for (const { title } of unanswerable(plan.config)) {
    tell(`Warning: no two contenders fit the question "${title}". They must be equal but for its axis.`);
  }
  if (jobs > availableParallelism() && !slurm) {
    tell(`Warning: ${jobs} jobs on ${availableParallelism()} cores will inflate the wall times.`);
  }
  if (args['dry-run']) {
    print(describePlan(plan, out, jobs, fresh === true));
    return;
  }

  exitOnInterrupt('\nInterrupted. The finished runs are kept, and the same command resumes.');
  const results = await runPlan(plan, { out, jobs, fresh, slurm }, progressBar());
  const faulty = conclude(out, results);
  const unfinished = results.manifest.state !== 'finished';
  if (plan.missing.length > 0)
    tell(`Left out, as not installed: ${plan.missing.map(({ name }) => name).join(', ')}.`);
  if (unfinished) tell('Some runs are missing. Run the same command again to pick them up.');
  if (faulty || unfinished) process.exitCode = EXIT.fault;
}

function describePlan(
  { config, instances, shards }: Plan,
  out: string,
  jobs: number,
  fresh: boolean,
): string {
  const { contenders, shuffles, repetitions, limits } = config;
  const total = runsLeft(config, instances, new Map());
  const left = fresh ? total : runsLeft(config, instances, readJournal(out));
  const factors = [
    counted(instances.length, 'instance'),
    counted(contenders.length, 'contender'),
    ...(shuffles > 0 ? [`${shuffles + 1} orders`] : []),
    counted(repetitions, 'repetition'),
  ];
  const time = (runs: number): string => formatDuration((runs * limits.timeout_ms) / jobs);
  return [
    `${printable(config.name)}: ${config.problem}, task ${config.task}${shards ? `, shard ${shards.held} of ${shards.of}` : ''}, into ${out}`,
    '',
    columns(contenders.map(({ label, options }) => [printable(label), formatOptions(options)])),
    '',
    `${factors.join(' x ')} = ${counted(total, 'run')}${left < total ? `, of which ${left} are still to do` : ''}`,
    `Limits: ${formatDuration(limits.timeout_ms)} and ${limits.memory_mb} MB for each run, ${jobs} at a time`,
    `Worst case: ${time(left)} plus warm-ups, if every run ends just inside the limit`,
    `If every run timed out: ${time(Math.ceil(left / repetitions))}, since a timeout is not repeated`,
  ].join('\n');
}
