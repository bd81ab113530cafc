import { sumOf } from '../core/lists.ts';
import type { CnfModel } from './cnf/model.ts';
import type { CoverModel } from './cover/model.ts';
import type { CpModel } from './cp/model.ts';
import { type IntModel, scopeOf, type Values } from './int/model.ts';
import type { Assignment } from './variables.ts';

export interface Models {
  cover: CoverModel;
  cnf: CnfModel;
  cp: CpModel;
  int: IntModel;
}

export interface ModelSolutions {
  /** The chosen options, in any order. */
  cover: readonly number[];
  cnf: Assignment;
  cp: Assignment;
  int: Values;
}

export type ModelKind = keyof Models;
export type Model = Models[ModelKind];
export type ModelSolution = ModelSolutions[ModelKind];

export interface ModelSize {
  readonly variables: number;
  readonly constraints: number;
  readonly literals: number;
}

/** In a cover, the options are the variables, and the items and side rules the constraints. */
export function sizeOf(model: Model): ModelSize {
  if (model.kind === 'cnf') {
    const { variables, clauseCount } = model;
    return { variables, constraints: clauseCount, literals: model.literals.length - clauseCount };
  }
  if (model.kind === 'int') {
    const { variables, constraints } = model;
    return {
      variables,
      constraints: constraints.length,
      literals: sumOf(constraints, (one) => scopeOf(one).length),
    };
  }
  const { sums, loop } = model.kind === 'cp' ? model : (model.rules ?? { sums: [], loop: undefined });
  const constraints = sums.length + (loop ? 1 : 0);
  const literals = sumOf(sums, (sum) => sum.literals.length) + (loop?.edges.length ?? 0);
  if (model.kind === 'cp') return { variables: model.variables, constraints, literals };
  return {
    variables: model.options.length,
    constraints: model.items.length + constraints,
    literals: sumOf(model.options, (option) => option.items.length) + literals,
  };
}

export function loopOf(model: Model): CpModel['loop'] {
  if (model.kind === 'int') return undefined;
  return model.kind === 'cover' ? model.rules?.loop : model.loop;
}
