// Solving for one solution, two or all. They are decoded and checked only once the clock has stopped.
import { statSync } from 'node:fs';
import { parseSource } from '../contracts/instance.ts';
import { SOLUTION_LIMIT } from '../contracts/solver.ts';
import { loopOf, type ModelSolution } from '../models/model.ts';
import type { Assignment } from '../models/variables.ts';
import type { Answer } from './answer.ts';
import { type Checked, checkSolutions } from './check.ts';
import { checkModels } from './check-models.ts';
import type { EncoderOutput } from './encode.ts';
import type { SolverInput } from './passes.ts';
import type { Running } from './running.ts';
import { Sample, samplingSearch } from './sample.ts';
import { startClock } from './timed.ts';

/** A larger count has a sample of its solutions checked. */
const MAX_CHECKED = 10_000;
/** The same for a caller who wants to see them all. */
const MAX_RETURNED = 200_000;

export async function searchStage(
  run: Running,
  statement: EncoderOutput,
  { model, restore }: SolverInput,
): Promise<Answer> {
  const {
    contender: { solver },
    job,
  } = run;
  const found = new Sample(job.keep === 'all' ? MAX_RETURNED : MAX_CHECKED);
  const rejected = new Sample(job.keepSpurious ? MAX_RETURNED : 0);
  const search = samplingSearch(SOLUTION_LIMIT[job.task], found, rejected);
  const [options, context] = [run.options('solver'), run.context];

  const elapsed = startClock();
  const effort = await (model.kind === 'cnf-file'
    ? solver.solveFile!(model, search, options, context)
    : solver.solve(model, search, options, context));
  const cost = elapsed();

  return {
    effort: effort ?? {},
    cost,
    found,
    async conclude() {
      const { accepted, checked, checks, failure } = await checkStage(run, statement, found.kept, restore);
      return {
        outcome: {
          status: failure ? 'wrong' : found.count > 0 ? 'sat' : 'unsat',
          message: failure?.message ?? null,
          solutions: found.count,
          checked,
          checks: checked > 0 && !failure ? checks : null,
          spurious: model.kind !== 'cnf-file' && loopOf(model) ? rejected.count : null,
        },
        solutions: accepted,
        spurious: rejected.kept.map((candidate) => statement.decode!(restore(candidate))),
        refused: job.keep && failure ? failure.solution : undefined,
        undecoded: !statement.decode,
      };
    },
  };
}

async function checkStage(
  run: Running,
  { model, decode }: EncoderOutput,
  kept: readonly ModelSolution[],
  restore: SolverInput['restore'],
): Promise<Checked> {
  const { job, problem } = run;
  const keep = job.keep === 'all' ? Infinity : job.keep === 'first' ? 1 : 0;
  const inFile = model.kind === 'cnf-file';
  run.enter(
    'checking',
    {},
    inFile ? { streaming: true, bytes: statSync(model.path).size * (1 + kept.length / 8) } : {},
  );
  if (kept.length === 0) return { accepted: [], checked: 0, checks: [] };

  const ofFormula = inFile
    ? await checkModels(run, model, kept.map(restore) as Assignment[], keep)
    : undefined;
  if (!decode || ofFormula?.failure) return ofFormula!;
  function* decoded(): Generator<unknown> {
    for (const solution of kept) yield decode!(restore(solution));
  }
  // The checker reads the instance anew, in case the encoder changed its copy.
  const instance = await parseSource(problem, job.instance.source);
  return checkSolutions(problem, instance, run.options('problem'), decoded(), keep);
}
