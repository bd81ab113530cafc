import { expect, it } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { clausesOf } from '../../models/cnf/model.ts';
import { cdcl } from '../../solvers/builtin/cdcl/index.ts';
import { checkedSet, instanceIn, instancesIn, refusalOf } from '../../testing/puzzles.ts';
import { solveWith } from '../../testing/solve.ts';
import { cnf, cnfEncodings } from './index.ts';

it.each([
  ['unused variables', 'p cnf 3 1\n1 0\n', 4],
  ['a contradiction', 'p cnf 1 2\n1 0\n-1 0\n', 0],
  ['nothing', 'p cnf 0 0\n', 1],
  ['an empty clause', 'p cnf 1 1\n0\n', 0],
  ["SATLIB's trailer", 'p cnf 2 1\n1 2 0\n%\n0\n\n', 3],
  ['a comment like a header', 'c p cnf 9 9\np cnf 2 1\ncp cnf 1 1\n1 2 0\n', 3],
  ['a long comment', `c ${'1 0 '.repeat(1250)}\np cnf 2 1\n1 2 0 c why\n`, 3],
  ['any layout', ' P  CNF\t3 3 \n1\t2\n0 -1 0 2\n 3 0', 2],
  ['shown variables', 'p cnf 4 1\nc p show 1 0\n1 2 3 0\nc p show 2 1 0', 4],
  ['an independent set before the header', 'c ind 1 2 0\np cnf 4 1\n1 2 0', 3],
  ['no variable shown', 'p cnf 2 1\nc p show 0\n1 2 0', 1],
  ['a comment that starts like a list', 'c ind is 1\np cnf 2 1\n1 2 0', 3],
  ['no 0 after the last clause', 'p cnf 2 2\n1 2 0\n-1', 1],
])('counts the models of a formula with %s', async (_, text, count) => {
  const formula = instanceIn(cnf, text);
  const { solutions } = await solveWith(cnfEncodings[0], cdcl, formula);
  expect(checkedSet(cnf, formula, solutions)).toHaveLength(count);
});

it('reads joined files as several formulas', () => {
  expect(instancesIn(cnf, 'p cnf 1 1\n1 0\n%\n0\np cnf 2 0\np cnf 3 0').map(cnf.size)).toEqual([1, 2, 3]);
});

it('gives each joined formula its own shown variables, and writes them back', () => {
  const formulas = instancesIn(cnf, 'c ind 1 0\np cnf 2 1\n1 0\nc ind 2 0\np cnf 2 1\n1 0');
  expect(formulas.map(({ shown }) => shown)).toEqual([[1], [2]]);
  expect(instancesIn(cnf, formulas.map(cnf.write).join(''))).toEqual(formulas);
});

it.each([
  ['1 2 0', /^line 1: expected the header/],
  ['p cnf 2', /^line 1: the header must be/],
  ['p wcnf 2 1 9\n9 1 0', /^line 1: the format "wcnf" is not supported/],
  ['p cnf 2 1\ne 1 2 0\n1 0', /^line 2: quantifiers are not supported/],
  ['p cnf 2 1\nx1 2 0', /^line 2: XOR clauses are not supported/],
  ['p cnf 2 1\n1 2.5 0', /^line 2: "2.5" is not a literal/],
  ['p cnf 2 1\n1 - 2 0', /^line 2: "-" is not a literal/],
  ['p cnf 2 1\n1 -3 0', /^line 2: the literal -3 is beyond the 2 variables/],
  ['p cnf 2 1\n4294967297 0', /^line 2: the literal 4294967297 is beyond/],
  ['c\np cnf 2 3\n1 0\n2 0', /^line 2: the header declares 3 clauses, but the formula has 2/],
  ['p cnf 2 1\n1 0\n2 0', /^line 3: the header declares only 1 clause; correct the header/],
  ['p cnf 2 1\n1 0\n0', /^line 3: .*remove this 0/],
  ['p cnf 2 0\nc p show 3 0', /^line 2: "3" is listed to be counted over/],
  ['p cnf 1 1\n1 0\nc ind 1 0\np cnf 1 0', /^line 3: this line could belong to the formula before or after/],
  ['p cnf 2000000000 1\n1 0', /^line 1: .*beyond the limit of 20,000,000 variables/],
  ['p cnf 1 2000000000\n1 0', /^line 1: .*50,000,000 clauses/],
])('refuses %j', (text, message) => {
  expect(refusalOf(cnf, text)).toMatch(message);
});

it('presents signed literals, and names a false clause', () => {
  const formula = instanceIn(cnf, 'p cnf 2 2\n1 0\n-1 -2 0');
  expect(cnf.present(formula, Uint8Array.of(0, 1, 0))).toEqual([1, -2]);
  expect(cnf.check(formula, Uint8Array.of(0, 1, 1), {})).toBe('clause 2 is false: -1 -2 0');
});

it('generates 3-SAT at the threshold, and draws only the start of it', () => {
  const formula = cnf.generate(100, seededRandom(1));
  expect([...clausesOf(formula)].map((clause) => new Set(clause.map(Math.abs)).size)).toEqual(
    Array(426).fill(3),
  );
  const drawing = cnf.draw(formula, undefined, { colour: false }).split('\n');
  expect([drawing.length, drawing[0], drawing.at(-1)]).toEqual([
    14,
    'p cnf 100 426',
    '... and 414 more clauses',
  ]);
});
