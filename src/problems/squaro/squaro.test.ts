import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { clausesOf } from '../../models/cnf/model.ts';
import { cdcl } from '../../solvers/builtin/cdcl/index.ts';
import { dpll } from '../../solvers/builtin/dpll/index.ts';
import { minisat } from '../../solvers/external/dimacs-solvers.ts';
import { hasMinisat } from '../../testing/programs.ts';
import { checkedSet, instanceIn, instancesIn, refusalOf } from '../../testing/puzzles.ts';
import { solveWith } from '../../testing/solve.ts';
import { directCnf } from './encodings/direct-cnf.ts';
import { squaro, squaroEncodings } from './index.ts';

const lines = (text) => text.replaceAll('/', '\n');
const EXAMPLE = '3/322/211/101/1011/1100/0001/1000/';
const example = instanceIn(squaro, lines(EXAMPLE));
const corners = EXAMPLE.split('/')
  .slice(4, 8)
  .map((row) => [...row].map((corner) => corner === '1'));

describe.each([dpll, cdcl, ...(hasMinisat() ? [minisat] : [])])('on $name', (solver) => {
  it.each(squaroEncodings)('$name counts alike with and without three-sat', async (encoding) => {
    for (const [text, count] of [
      [EXAMPLE, 5],
      ['1/2', 6],
      ['2/40/22', 0],
    ]) {
      const puzzle = instanceIn(squaro, lines(text));
      for (const threeSat of [false, true]) {
        const { solutions } = await solveWith(encoding, solver, puzzle, {
          options: { 'three-sat': threeSat },
        });
        expect(solutions).toHaveLength(count);
        expect(checkedSet(squaro, puzzle, solutions)).toEqual(
          checkedSet(squaro, puzzle, squaro.bruteForce(puzzle)),
        );
      }
    }
  });
});

it('dpll solves a generated 30x30 board', async () => {
  const puzzle = squaro.generate(30, seededRandom(1));
  const { solutions } = await solveWith(directCnf, dpll, puzzle, { task: 'first' });
  expect(checkedSet(squaro, puzzle, solutions)).toHaveLength(1);
});

it('direct-cnf has just the corners as variables, row by row', () => {
  const { model } = directCnf.encode(instanceIn(squaro, lines('2/12/34')), {});
  const clauses = [...clausesOf(model)].map((clause) => clause.join(' '));
  expect(model.variables).toBe(9);
  expect(clauses.slice(0, 7)).toEqual(['-1 -2', '-1 -4', '-1 -5', '-2 -4', '-2 -5', '-4 -5', '1 2 4 5']);
  expect(clauses.slice(-4)).toEqual(['5', '6', '8', '9']);
});

it('checks, presents, draws and saves corners', () => {
  expect(squaro.check(example, corners, {})).toBeUndefined();
  expect(squaro.check(example, corners.with(3, [true, true, false, false]), {})).toBe(
    'the clue at row 3, column 1 is 1, but the cell has 2 of its corners black',
  );
  expect(squaro.present(example, corners)).toEqual(['1011', '1100', '0001', '1000']);
  expect(squaro.draw(example, corners, { colour: false }).split('\n').slice(0, 3)).toEqual([
    '@---O---@---@',
    '| 3 | 2 | 2 |',
    '@---@---O---O',
  ]);
  expect(squaro.save(example, corners)).toBe(lines(EXAMPLE));
  expect(squaro.write(example)).toBe(lines('3/322/211/101/0000/0000/0000/0000/'));
});

it.each([
  '322/211/101',
  '3 2 2/2 1 1/1 0 1',
  '3;2;2/2;1;1/1;0;1',
  '3,,/3,2,2/2,1,1/1,0,1',
  '3/322/211/101',
  '3/3 2 2/2 1 1/1 0 1',
  '3/322/211/101/1111/1111/1111/1111',
])('reads %s as the same board', (text) => {
  expect(instanceIn(squaro, lines(text))).toEqual(example);
});

it('tells the corners 10 from the size 10', () => {
  const sizesIn = (text) => instancesIn(squaro, lines(text)).map(({ size }) => size);
  expect(sizesIn('1/2/10/01/1/2/2/22/22')).toEqual([1, 1, 2]);
  expect(sizesIn('1 2/2 3//02/11')).toEqual([2, 2]);
  expect(sizesIn(`1/2/10${'/0000000000'.repeat(10)}`)).toEqual([1, 10]);
});

it.each([
  ['two/11/11', 'line 1: a board starts with its size or a row of clues, not "two"'],
  [
    '12/23/11',
    'line 3: a board with 2 clues in a row has only 2 rows; leave a blank line before another board',
  ],
  ['1,,2/1,1,1/2,2,2', 'line 1: "" is not a clue; a cell has 0 to 4 black corners'],
  ['0', 'line 1: a 0x0 board has no cells'],
  ['2/11', 'line 2: the file ends after this line, but row 2 of the 2 rows of clues must follow'],
  ['2/11/1', 'line 3: this row has 1 clue instead of 2'],
  ['2/15/11', 'line 2: "5" is not a clue; a cell has 0 to 4 black corners'],
  ['2/11/11/12', 'line 4: a board of size 2 has only 2 rows of clues'],
  ['2/11/11/000/020/000', 'line 5: "2" is not a corner, which is 0 or 1'],
  [
    '2/11/11/000/000',
    'line 5: the file ends after this line, but row 3 of the 3 rows of corners must follow',
  ],
  ['100000', 'line 1: a 100000x100000 board is beyond the limit of 1000 cells a side'],
])('refuses %s', (text, message) => {
  expect(refusalOf(squaro, lines(text))).toBe(message);
});
