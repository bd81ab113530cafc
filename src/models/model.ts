import type { CnfModel } from './cnf/model.ts';
import type { CoverModel } from './cover/model.ts';
import type { CpModel } from './cp/model.ts';
import type { IntModel, Values } from './int/model.ts';
import type { Assignment } from './variables.ts';

export interface Models {
  cover: CoverModel;
  cnf: CnfModel;
  cp: CpModel;
  int: IntModel;
}

export interface ModelSolutions {
  /** The chosen rows, in any order. */
  cover: readonly number[];
  cnf: Assignment;
  cp: Assignment;
  int: Values;
}

export type ModelKind = keyof Models;
export type Model = Models[ModelKind];
export type ModelSolution = ModelSolutions[ModelKind];

export function loopOf(model: Model): CpModel['loop'] {
  if (model.kind === 'int') return undefined;
  return model.kind === 'cover' ? model.rules?.loop : model.loop;
}
