import { expect, it } from 'vitest';
import { Unsupported } from '../../core/errors.ts';
import { range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { holds } from '../../models/variables.ts';
import { cdcl } from '../../solvers/builtin/cdcl/index.ts';
import { instanceIn, refusalOf } from '../../testing/puzzles.ts';
import { solveWith } from '../../testing/solve.ts';
import { everyAssignment } from '../assignments.ts';
import { asGiven } from './encoding.ts';
import { opb } from './index.ts';
import { reduced } from './reduce.ts';

const solutionsOf = async (text) => {
  const formula = instanceIn(opb, text);
  return (await solveWith(asGiven, cdcl, formula)).solutions
    .map((solution) => opb.present(formula, solution))
    .sort();
};

it.each([
  ['the old syntax', 'min: +1*x1 -2*x2;\n+1*x1+3*x2>=+1;', 'min: +1 x1 -2 x2 ;\n+1 x1 +3 x2 >= 1 ;'],
  ['products', '2 x1 ~x2 +1 x1*x2 = 1 ;', '+2 x1 ~x2 +1 x1 x2 = 1 ;'],
  ['signs apart, and no coefficient', 'x1 - 2 X2 + -3x1 <= -1; * why', '+1 x1 -2 x2 -3 x1 <= -1 ;'],
  ['strict relations, on any lines', '1 x1\n> 0; 1 x2 < 1;', '+1 x1 >= 1 ;\n+1 x2 <= 0 ;'],
  ['names', 'MAX : 1 ~b_0;\n1 x0 1 b_0 == 1;', 'max: +1 ~b_0 ;\n+1 x0 +1 b_0 = 1 ;'],
  ['huge numbers', '9007199254740993 x2 >= 1;', '+9007199254740993 x2 >= 1 ;'],
  ['empty sums', 'min: ;\n>= 0;\n1 x2 >= 0;', 'min: ;\n>= 0 ;\n+1 x2 >= 0 ;'],
])('reads %s', (_, text, statements) => {
  const written = opb.write(instanceIn(opb, text));
  expect(written.replace(/^\* #variable= 2 .*\n/, '')).toBe(`${statements}\n`);
});

it.each([
  ['1 x1 >= 1', /^line 1: the closing ";" is missing/],
  ['1 x1 >= 1\n1 x2 >= 1;', /^line 2: expected ";", found "1"/],
  ['1 x1;', /^line 1: expected ">=", "=" or "<="/],
  ['1 x1 != 1;', /found "!="/],
  ['1.5 x1 >= 1;', /^line 1: expected a whole coefficient .* found "1.5"/],
  ['1e3 x1 >= 1;', /found "1e3"/],
  ['1 x1 >= 0.5;', /expected a whole number, found "0.5"/],
  ['1 x1 +2 >= 1;', /expected a whole coefficient and a literal/],
  ['min: 1 x1;\nmin: 1 x2;', /^line 2: a second objective/],
  ['soft: 6;\n[2] 1 x1 >= 1;', /^line 1: soft constraints \(WBO\)/],
  ['x1 ==> 1 x2 >= 1;', /^line 1: implications/],
  ['* #variable= 1 #constraint= 2\n1 x1 >= 1;', /^line 1: .*2 constraints, but the formula has 1/],
  ['1 x99999999999 >= 1;', /^line 1: .* to 5,000,000/],
])('refuses %j', (text, message) => {
  expect(refusalOf(opb, text)).toMatch(message);
});

it('counts the variables that only the header declares, and not those of products', async () => {
  expect(await solutionsOf('* #variable= 3 #constraint= 1\n1 x1 ~x2 >= 1;')).toEqual([
    [1, -2, -3],
    [1, -2, 3],
  ]);
});

it('tells apart numbers that a double would not', async () => {
  expect(await solutionsOf('9007199254740993 x1 +9007199254740992 x2 >= 9007199254740993;')).toEqual([
    [1, -2],
    [1, 2],
  ]);
  const formula = instanceIn(opb, '9007199254740992 x1 >= 9007199254740993;');
  expect(opb.check(formula, Uint8Array.of(0, 1), {})).toMatch(
    /^constraint 1 is false, as its sum is 9007199254740992/,
  );
});

it('refuses by name the numbers that it cannot make small', async () => {
  const hard = instanceIn(opb, '9007199254740993 x1 +9007199254740992 x2 +2 x3 >= 9007199254740994;');
  expect(() => asGiven.encode(hard, {})).toThrow(Unsupported);
  expect(() => asGiven.encode(hard, {})).toThrow(/coefficients of constraint 1 are too large/);
  const costly = 'min: 9007199254740993 x1; 1 x1 >= 1;';
  expect(opb.refuses(instanceIn(opb, costly), 'optimise')).toMatch(
    /objective are too large.*9007199254740993/,
  );
  expect(opb.refuses(instanceIn(opb, costly), 'count')).toBeUndefined();
  expect(await solutionsOf(costly)).toEqual([[1]]);
});

it('reduces an inequality without changing its solutions', () => {
  const random = seededRandom('reduce');
  const truthTable = ({ terms, least }) =>
    everyAssignment(3).map(
      (values) => terms.reduce((sum, [weight, of]) => (holds(values, of) ? sum + weight : sum), 0n) >= least,
    );
  for (const _ of range(500)) {
    const terms = range(4).map(() => [
      BigInt(random.pick([1, 3, 3, 6]) * random.integer(-4, 4)),
      random.pick([1, 2, 3, -1, -2]),
    ]);
    const given = { terms, least: BigInt(random.integer(-20, 20)) };
    expect(truthTable(reduced(given))).toEqual(truthTable(given));
  }
});

it('computes the objective in the sense of the file', () => {
  const formula = instanceIn(opb, 'max: -1 x1 +2 ~x2 +4 x1 x2;');
  expect([opb.sense(formula), opb.objective(formula, Uint8Array.of(0, 1, 0))]).toEqual(['max', 1]);
});
