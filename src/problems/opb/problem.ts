import { defineProblem } from '../../contracts/problem.ts';
import type { Assignment } from '../../models/variables.ts';
import { everyAssignment, signedLiterals, valueLines } from '../assignments.ts';
import { excerpt } from '../excerpt.ts';
import { whyInexact } from '../optimisation/weights.ts';
import {
  checkConstraints,
  coefficientsOf,
  nameOf,
  type PbFormula,
  statementsOf,
  valueOfSum,
} from './formula.ts';
import { randomKnapsack, samplePbFormula, shrinkPbFormula } from './instances.ts';
import { headerOf, readOpb, writeOpb } from './opb-format.ts';

export const opb = defineProblem<PbFormula, Assignment>({
  name: 'opb',
  description: 'your own pseudo-Boolean constraints and objective, as an OPB file',
  extension: 'opb',
  parse: (text) => readOpb(text).map((instance) => ({ instance })),
  write: (formula) => writeOpb(formula),
  looksInline: (argument) => /;|#variable/.test(argument),
  size: ({ variables }) => variables,
  sizeUnit: 'variables',
  refuses: ({ objective }, task) =>
    task === 'optimise'
      ? whyInexact(coefficientsOf(objective?.sum), 'the coefficients of the objective')
      : undefined,
  check: checkConstraints,
  objective: ({ objective }, assignment) => Number(valueOfSum(objective?.sum ?? [], assignment)),
  sense: ({ objective }) => objective?.sense ?? 'min',
  present: signedLiterals,
  draw(formula, assignment) {
    if (assignment) return answerLines(formula, assignment).join('\n');
    const statements = formula.constraints.length + (formula.objective ? 1 : 0);
    return [headerOf(formula), ...excerpt(statementsOf(formula), statements, 'constraint')].join('\n');
  },
  save: (formula, assignment) => writeOpb(formula, assignment && answerLines(formula, assignment)),
  generate: randomKnapsack,
  sample: samplePbFormula,
  bruteForce: (formula) =>
    everyAssignment(formula.variables)?.filter((assignment) => !checkConstraints(formula, assignment)),
  shrink: shrinkPbFormula,
});

/** As pseudo-Boolean solvers print an answer. */
function answerLines(formula: PbFormula, assignment: Assignment): string[] {
  const names = signedLiterals(formula, assignment).map(
    (literal) => `${literal < 0 ? '-' : ''}${nameOf(formula, literal)}`,
  );
  return [
    ...(formula.objective ? [`o ${valueOfSum(formula.objective.sum, assignment)}`] : []),
    ...valueLines(names),
  ];
}
