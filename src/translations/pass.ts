import type { Feature } from '../contracts/solver.ts';
import type { OptionSpecs, OptionValues } from '../core/options.ts';
import type { ModelKind, ModelSolutions, Models } from '../models/model.ts';

/** A model made from another, and the way back from its solutions. */
export interface Translation<From extends ModelKind = ModelKind, To extends ModelKind = ModelKind> {
  readonly model: Models[To];
  restore(solution: ModelSolutions[To]): ModelSolutions[From];
}

/** One step of a translation. It keeps the number of solutions, and the objective. */
export interface Pass<
  From extends ModelKind = ModelKind,
  To extends ModelKind = ModelKind,
  Specs extends OptionSpecs = OptionSpecs,
> {
  readonly from: From;
  readonly to: To;
  readonly options: Specs;
  /** `supported` is what the solver takes natively. Throws `Unsupported` for what it cannot state. */
  apply(
    model: Models[From],
    options: OptionValues<Specs>,
    supported: readonly Feature[],
  ): Translation<From, To>;
}

export function definePass<From extends ModelKind, To extends ModelKind, Specs extends OptionSpecs>(
  pass: Pass<From, To, Specs>,
): Pass<From, To, Specs> {
  return pass;
}

/** For a model in which the variables of the source have kept their numbers. */
export function inPlace<Made>(model: Made): { model: Made; restore<Solution>(solution: Solution): Solution } {
  return { model, restore: (solution) => solution };
}
