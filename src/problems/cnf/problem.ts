import { defineProblem } from '../../contracts/problem.ts';
import { range } from '../../core/lists.ts';
import { type Formula, writeDimacs } from '../../models/cnf/dimacs.ts';
import { readDimacs } from '../../models/cnf/dimacs-reader.ts';
import { clausesOf } from '../../models/cnf/model.ts';
import type { Assignment } from '../../models/variables.ts';
import { excerpt } from '../excerpt.ts';
import { checkAssignment } from './check.ts';
import { bruteForceModels, randomThreeSat, sampleFormula, shrinkFormula } from './instances.ts';

const LITERALS_PER_LINE = 16;

export const cnf = defineProblem<Formula, Assignment>({
  name: 'cnf',
  description: 'your own formula, as a DIMACS file',
  extension: 'cnf',
  parse: (text) => readDimacs(text).map((instance) => ({ instance })),
  write: (formula) => writeDimacs(formula, []),
  looksInline: (argument) => /^\s*p\s+cnf\s/im.test(argument),
  size: ({ variables }) => variables,
  check: checkAssignment,
  present: signedLiterals,
  draw(formula, assignment) {
    if (assignment) return valueLines(formula, assignment).join('\n');
    const header = `p cnf ${formula.variables} ${formula.clauseCount}`;
    return [header, ...excerpt(clauseLines(formula), formula.clauseCount, 'clause')].join('\n');
  },
  save: (formula, assignment) => writeDimacs(formula, assignment ? valueLines(formula, assignment) : []),
  generate: randomThreeSat,
  sample: sampleFormula,
  bruteForce: bruteForceModels,
  shrink: shrinkFormula,
});

function signedLiterals({ variables }: Formula, assignment: Assignment): number[] {
  return range(variables).map((index) => (assignment[index + 1] ? index + 1 : -index - 1));
}

/** As SAT solvers print a model. */
function valueLines(formula: Formula, assignment: Assignment): string[] {
  const literals = [...signedLiterals(formula, assignment), 0];
  return range(Math.ceil(literals.length / LITERALS_PER_LINE)).map(
    (line) => `v ${literals.slice(line * LITERALS_PER_LINE, (line + 1) * LITERALS_PER_LINE).join(' ')}`,
  );
}

function* clauseLines(formula: Formula): Generator<string> {
  for (const clause of clausesOf(formula)) yield [...clause, 0].join(' ');
}
