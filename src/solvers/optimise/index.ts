import type { Effort, Improvements, RunContext, Solver } from '../../contracts/solver.ts';
import type { Options } from '../../core/options.ts';
import type { Model, ModelSolution } from '../../models/model.ts';
import { optimiseAnew } from './anew.ts';
import { goalOf } from './goal.ts';
import { optimiseInSession } from './in-session.ts';
import { boundsOptions, type Strategy } from './narrow.ts';

export { betterThan, objectiveOf } from './goal.ts';
export { boundsOptions };

/** Returns once the last solution reported is optimal, or there is none. Any solver will do. */
export async function optimiseWith(
  solver: Solver,
  model: Model,
  improvements: Improvements<ModelSolution>,
  options: Options,
  context?: RunContext,
): Promise<Effort> {
  const goal = goalOf(model);
  if (solver.optimise) return (await solver.optimise(model, improvements, options as never, context)) ?? {};
  const strategy = (options.bounds ?? boundsOptions.bounds.default) as Strategy;
  const task = { goal, strategy, improvements };
  return model.kind === 'cnf'
    ? optimiseInSession(solver, model, task, options, context)
    : optimiseAnew(solver, model, task, options, context);
}
