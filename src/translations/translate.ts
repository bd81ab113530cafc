import { Unsupported } from '../core/errors.ts';
import { defaultsOf, type OptionSpecs, type Options } from '../core/options.ts';
import type { CnfModel } from '../models/cnf/model.ts';
import type { Model, ModelKind, ModelSolution } from '../models/model.ts';
import type { Assignment } from '../models/variables.ts';
import { chosenOptions } from './cover-constraints.ts';
import { cnfOptions, type SumOptions, sumOptions } from './options.ts';
import { toThreeSat } from './three-sat.ts';
import { coverToCnf, cpToCnf } from './to-cnf.ts';
import { cnfToCp, coverToCp } from './to-cp.ts';

/** A model made from another, and the way back from its solutions. */
export interface Translation {
  readonly model: Model;
  restore(solution: ModelSolution): ModelSolution;
}

type BooleanModel = Exclude<Model, { kind: 'int' }>;

/** Everything can be stated as CP or CNF. Only a cover is a cover. */
export function canTranslate(from: ModelKind, to: ModelKind): boolean {
  return to !== 'cover' || from === 'cover';
}

export function translationOptions(from: ModelKind, to: ModelKind): OptionSpecs {
  if (to !== 'cnf') return {};
  return from === 'cnf' ? cnfOptions : { ...sumOptions, ...cnfOptions };
}

export function translate(source: Model, to: ModelKind, options: Options = {}): Translation {
  if (source.kind === 'int') throw new Unsupported('an integer model cannot be translated');
  if (!canTranslate(source.kind, to)) {
    throw new Unsupported(`an exact-cover solver cannot take a ${source.kind.toUpperCase()} model`);
  }
  const model = to === 'cnf' ? toCnf(source, options) : to === 'cp' ? toCp(source) : source;
  const restore = (solution: ModelSolution): ModelSolution =>
    source.kind === 'cover' && to !== 'cover' ? chosenOptions(source, solution as Assignment) : solution;
  return { model, restore };
}

function toCp(source: BooleanModel): Model {
  if (source.kind === 'cp') return source;
  return source.kind === 'cover' ? coverToCp(source) : cnfToCp(source);
}

function toCnf(source: BooleanModel, options: Options): CnfModel {
  const model = clausesFor(source, { ...defaultsOf(sumOptions), ...options });
  return options['three-sat'] ? toThreeSat(model) : model;
}

function clausesFor(source: BooleanModel, options: SumOptions): CnfModel {
  if (source.kind === 'cnf') return source;
  return source.kind === 'cp' ? cpToCnf(source, options) : coverToCnf(source, options);
}
