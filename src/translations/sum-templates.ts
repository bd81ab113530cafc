import { CnfBuilder } from '../models/cnf/builder.ts';
import type { CnfModel } from '../models/cnf/model.ts';
import type { Sum } from '../models/cp/model.ts';
import type { SumOptions } from './options.ts';
import { requireModestTotal } from './size-limit.ts';
import { encodeSum } from './sum-to-clauses.ts';

/**
 * Gives a function that adds a sum's clauses to the formula. Sums of one shape differ only in their literals, so
 * each shape is encoded once and then copied. The copies are kept for this formula alone, so that no run is timed
 * with the help of an earlier one.
 */
export function sumEncoder(cnf: CnfBuilder, options: SumOptions): (sum: Sum) => void {
  const templates = new Map<string, CnfModel>();
  return (sum) => {
    const shape = shapeOf(sum);
    if (!templates.has(shape)) templates.set(shape, templateFor(sum, options));
    cnf.include(templates.get(shape)!, sum.literals);
    requireModestTotal(cnf.clauseCount, 'try another amo, cardinality or pb');
  };
}

function shapeOf({ literals, weights, allowed }: Sum): string {
  let shape = `${weights ?? ''}:${literals.length}`;
  for (const interval of allowed) shape += ` ${interval[0]}-${interval[1]}`;
  return shape;
}

/** The sum over the variables 1, 2, ... */
function templateFor(sum: Sum, options: SumOptions): CnfModel {
  const template = new CnfBuilder();
  encodeSum(template, { ...sum, literals: sum.literals.map(() => template.auxiliary()) }, options);
  return template.build();
}
