import { expect, it } from 'vitest';
import { instanceIn, refusalOf } from '../../testing/puzzles.ts';
import { wcnf } from './index.ts';

const TEXT = 'p wcnf 2 3 8\n8 1 2 0\n3 -1 0\n4 -2 0\n';

it.each([
  ['the format of 2022', 'c{\nc}\nh 1 2 0\n3 -1 0 c why\n4 -2 0', TEXT],
  ['a huge top weight', 'p wcnf 2 3 18446744073709551615\n18446744073709551615 1 2 0 3 -1 0\n 4\n-2 0', TEXT],
  ['a weight above the top', 'P WCNF 2 3 5\n6 1 2 0\n3 -1 0\n4 -2 0', TEXT],
  ['no top weight', 'p wcnf 3 1\n 99 1 0', 'p wcnf 3 1 100\n99 1 0\n'],
  ['no weights', 'p cnf 1 2\n1 0\n-1 0', 'p wcnf 1 2 3\n1 1 0\n1 -1 0\n'],
  ['empty clauses and a weight of 0', 'H 0\n2 0\n0 1 0', 'p wcnf 1 3 3\n3 0\n2 0\n0 1 0\n'],
  [
    'a weight just below a huge top',
    'p wcnf 1 1 9007199254740993\n9007199254740992 1 0',
    'p wcnf 1 1 9007199254740993\n9007199254740992 1 0\n',
  ],
])('reads %s', (_, text, expected) => {
  expect(wcnf.write(instanceIn(wcnf, text))).toBe(expected);
});

it.each([
  ['p wcnf 2', /^line 1: the header must be/],
  ['1.5 1 0', /^line 1: a clause starts with "h" or a whole weight .* "1.5"/],
  ['-3 1 0', /^line 1: a clause starts with/],
  ['h 1 x 0', /^line 1: "x" is not a literal/],
  ['h 1 2\n3 -1 0', /^line 1: this clause has no closing 0/],
  ['h 1 0\n3 -1', /^line 2: this clause has no closing 0/],
  ['p wcnf 2 1 9\n9 3 0', /^line 2: the literal "3" is beyond the 2 variables/],
  ['p wcnf 2 2 9\n9 1 0', /^line 1: the header declares 2 clauses, but the formula has 1/],
  ['p wcnf 2 1 9\n9 1 0\n1 2 0', /^line 3: the header declares only 1 clause/],
  ['h 4294967297 0', /^line 1: .*beyond the limit of 5,000,000 variables/],
])('refuses %j', (text, message) => {
  expect(refusalOf(wcnf, text)).toMatch(message);
});

it('names a false hard clause, and adds up the false soft ones', () => {
  const formula = instanceIn(wcnf, TEXT);
  expect(wcnf.check(formula, Uint8Array.of(0, 0, 0), {})).toBe('clause 1 is hard, but false: 1 2 0');
  expect(wcnf.objective(formula, Uint8Array.of(0, 1, 1))).toBe(7);
  expect(wcnf.draw(formula, Uint8Array.of(0, 1, 0), { colour: false })).toBe('o 3\nv 1 -2');
});

it('refuses to optimise weights whose sum could be rounded', () => {
  const refusalAt = (weight, task) => wcnf.refuses(instanceIn(wcnf, `${weight} 1 0\n1 -1 0`), task);
  expect(refusalAt(2 ** 53 - 2, 'optimise')).toBeUndefined();
  expect(refusalAt(2 ** 53 - 1, 'optimise')).toMatch(/soft clauses are too large.*9007199254740992/);
  expect(refusalAt(2 ** 53 - 1, 'first')).toBeUndefined();
});
