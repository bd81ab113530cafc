import { sumOf } from '../../core/lists.ts';
import { CnfBuilder } from '../../models/cnf/builder.ts';
import { greatestOf, termsOf } from '../../models/cp/addends.ts';
import { CpBuilder } from '../../models/cp/builder.ts';
import type { Sum } from '../../models/cp/model.ts';
import type { IntModel } from '../../models/int/model.ts';
import { objectiveFrom } from '../objective.ts';
import type { IntOptions, SumOptions } from '../options.ts';
import type { Translation } from '../pass.ts';
import { bounderOf } from '../pb/index.ts';
import { MAX_CLAUSES, MAX_SUMS, requireModestTotal } from '../size-limit.ts';
import { sumEncoder } from '../sum-templates.ts';
import type { BooleanTarget } from './encoding.ts';
import { type Stated, stateIntegers } from './to-booleans.ts';

export function intToCnf(
  model: IntModel,
  options: IntOptions & SumOptions,
): Translation<'int', 'cnf'> & Pick<Stated, 'integers'> {
  const cnf = new CnfBuilder();
  const target: BooleanTarget = {
    ...basicsOf(cnf),
    sum: sumEncoder(cnf, options),
    atMost(addends, bound, when) {
      const clauses = bounderOf(cnf, addends, bound, options.pb)(bound);
      for (const clause of clauses) cnf.clause(when ? [-when, ...clause] : clause);
      requireModestTotal(cnf.clauseCount, 'try another int or pb');
    },
  };
  const { cost, ...stated } = stateIntegers(model, target, options.int, MAX_CLAUSES);
  return { model: { ...cnf.build(), objective: cost && { ...cost, pb: options.pb } }, ...stated };
}

export function intToCp(model: IntModel, options: IntOptions): Translation<'int', 'cp'> {
  const cp = new CpBuilder();
  const sums: Sum[] = [];
  const target: BooleanTarget = {
    ...basicsOf(cp),
    sum: (sum) => sums.push(sum),
    atMost(addends, bound, when) {
      // While it is switched off, the sum gets all the room that it could want.
      const excess = sumOf(addends, greatestOf) - bound;
      if (excess > 0)
        cp.linear([...termsOf(addends), ...(when ? [[-excess, -when] as const] : [])], { max: bound });
    },
  };
  const { cost, restore } = stateIntegers(model, target, options.int, MAX_SUMS);
  const built = cp.build();
  return {
    model: { ...built, sums: sums.concat(built.sums), objective: cost && objectiveFrom(cost) },
    restore,
  };
}

function basicsOf(builder: CnfBuilder | CpBuilder): Omit<BooleanTarget, 'sum' | 'atMost'> {
  return {
    variable: (name) => builder.variable(name),
    auxiliary: (name) => builder.auxiliary(name),
    clause: (literals) => builder.clause(literals),
  };
}
