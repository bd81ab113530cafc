import { CnfBuilder } from '../models/cnf/builder.ts';
import type { CnfModel, LazyLoop } from '../models/cnf/model.ts';
import { allowsAny, type CpModel } from '../models/cp/model.ts';
import type { Literal } from '../models/variables.ts';
import type { SumOptions } from './options.ts';
import { requireModestTotal } from './size-limit.ts';
import { encodeSum } from './sum-to-clauses.ts';

/**
 * The variables keep their numbers, and the loop rule stays lazy. `impliedClauses` are known to follow
 * from the model: they add nothing to the formula, but make its loop cuts stronger.
 */
export function cpToCnf(
  model: CpModel,
  options: SumOptions,
  impliedClauses: readonly (readonly Literal[])[] = [],
): CnfModel {
  const cnf = new CnfBuilder(model);
  for (const sum of model.sums) {
    encodeSum(cnf, sum, options);
    requireModestTotal(cnf.clauseCount);
  }
  return { ...cnf.build(), loop: lazyLoop(model, impliedClauses) };
}

function lazyLoop({ loop, sums }: CpModel, impliedClauses: LazyLoop['mustTouch']): LazyLoop | undefined {
  if (!loop) return undefined;
  const edges = new Set(loop.edges.map((edge) => edge.literal));
  const neverEmpty = sums.filter((sum) => !allowsAny(sum, 0, 0)).map((sum) => sum.literals);
  const mustTouch = [...neverEmpty, ...impliedClauses].filter((literals) =>
    literals.every((literal) => edges.has(literal)),
  );
  return { ...loop, mustTouch };
}
