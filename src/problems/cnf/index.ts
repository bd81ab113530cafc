import { defineEncoding } from '../../contracts/encoding.ts';
import { range } from '../../core/lists.ts';
import { cnf } from './problem.ts';

const asGiven = defineEncoding({
  problem: cnf,
  name: 'as-given',
  description: 'the clauses of the file; every declared variable tells solutions apart',
  model: 'cnf',
  encode(formula) {
    const decisions = range(formula.variables).map((index) => index + 1);
    return {
      model: { kind: 'cnf', ...formula, decisions, names: [], loop: undefined },
      decode: (assignment) => assignment.slice(0, formula.variables + 1),
    };
  },
});

export { cnf };
export const cnfEncodings = [asGiven];
