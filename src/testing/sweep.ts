// Imports the built code, which is the copy of the library that workers and plugins get.
import { mkdirSync } from 'node:fs';
import { planExperiment } from '../../dist/experiment/plan.js';
import { crossCheck } from '../../dist/results/cross-check.js';
import { Journal } from '../../dist/results/journal.js';
import { recordsOf } from '../../dist/results/runs.js';
import { sweep } from '../../dist/schedule/sweep.js';

export const TWO_PUZZLES = ['3x2t0:33c0', '4x3t0:3b2a1b0b3'];

/** Sweeps a config into the workspace's `out` without the report, which would take most of the time. */
export async function sweepIn(space, config, jobs = 1) {
  const defaults = { problem: 'slitherlink', instances: { inline: TWO_PUZZLES }, repetitions: 1, warmup: 0 };
  space.write('config.json', { ...defaults, ...config });
  const plan = await planExperiment(space.path('config.json'));
  mkdirSync(space.path('out'), { recursive: true });
  const journal = new Journal(space.path('out'));
  const ran = [];
  await sweep(plan, journal, jobs, (run) => ran.push(run));
  journal.close();
  return { ran, records: crossCheck(plan.config, recordsOf(plan.config, plan.instances, journal.outcomes)) };
}
