import { defineEncoding } from '../../contracts/encoding.ts';
import { decisionsOf } from '../../models/cnf/dimacs.ts';
import { cnf } from './problem.ts';

const asGiven = defineEncoding({
  problem: cnf,
  name: 'as-given',
  description: 'the clauses of the file; its shown variables, or else all, tell solutions apart',
  model: 'cnf',
  verbatim: true,
  encode(formula) {
    const decisions = decisionsOf(formula);
    return {
      model: { kind: 'cnf', ...formula, decisions, names: [], loop: undefined },
      decode: (assignment) => assignment.slice(0, formula.variables + 1),
    };
  },
});

export { cnf };
export const cnfEncodings = [asGiven];
