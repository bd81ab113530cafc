import { type Contender, labelOf, unusualOptions } from '../catalog/contender.ts';
import { notInstalled } from '../contracts/solver.ts';
import { InputError } from '../core/errors.ts';
import { formatOptions } from '../core/options.ts';
import type { Instance } from '../experiment/instances.ts';
import type { Job, RunResult } from '../pipeline/job.ts';
import type { RunRecord } from '../results/record.ts';

export interface SingleRun extends RunResult {
  readonly record: RunRecord;
}

export async function requireInstalled({ solver }: Contender): Promise<void> {
  if (solver.external && !(await solver.external.probe())) throw new InputError(notInstalled(solver));
}

/** Runs the first of the contenders that can take the instance. If none can, the first one says why. */
export async function runOnce(
  contenders: readonly Contender[],
  instance: Instance,
  settings: Omit<Job, 'text'>,
  run: (contender: Contender, job: Job) => Promise<RunResult>,
): Promise<SingleRun> {
  let refusal: SingleRun | undefined;
  for (const contender of contenders) {
    const result = await run(contender, { ...settings, text: instance.text });
    const single = { ...result, record: recordOf(contender, instance, settings, result) };
    if (result.outcome.status !== 'unsupported') return single;
    refusal ??= single;
  }
  return refusal!;
}

function recordOf(
  contender: Contender,
  instance: Instance,
  job: Omit<Job, 'text'>,
  { outcome }: RunResult,
): RunRecord {
  return {
    problem: contender.encoding.problem.name,
    instance: instance.name,
    size: instance.size,
    label: labelOf(contender, unusualOptions(contender)),
    encoding: contender.encoding.name,
    solver: contender.solver.name,
    options: formatOptions(contender.options),
    task: job.task,
    shuffle: job.shuffle?.number ?? 0,
    repetition: 1,
    family: null,
    params: '',
    seed: null,
    ...outcome,
  };
}
