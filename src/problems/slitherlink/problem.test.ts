import { describe, expect, it } from 'vitest';
import { fixtureTable, instanceIn } from '../../testing/puzzles.ts';
import { slitherlink } from './problem.ts';

const rowsOf = (text) => text.split('/').map((row) => [...row].map((edge) => edge === '1'));
const drawing = (horizontal, vertical) => ({ horizontal: rowsOf(horizontal), vertical: rowsOf(vertical) });
const ROUND_THE_THREES = drawing('110/110/000', '1010/0000');
const TWO_LOOPS = drawing('101/101', '1111');

describe('the checker', () => {
  it.each([
    ['3x2t0:33c0', ROUND_THE_THREES, undefined],
    ['3x2t0:32c0', ROUND_THE_THREES, 'the clue at row 1, column 2 is 2, but the loop uses 3 of its sides'],
    [
      '3x1t0:4a4',
      TWO_LOOPS,
      'there is more than one loop: the one through the vertex in row 1, column 1 has only 4 of the 8 lines',
    ],
    ['1x1t0:0', drawing('0/0', '00'), 'no line is drawn, and the empty drawing is not a loop'],
    ['1x1t0:a', drawing('1/1', '10'), 'a line ends at the vertex in row 1, column 2'],
    ['2x2t0:4b4', drawing('10/11/01', '110/011'), '4 lines meet at the vertex in row 2, column 2'],
    [
      '1x1t0:a',
      { horizontal: [[1], [1]], vertical: [[1, 1]] },
      `the solution's "horizontal" must be 2 rows of 1 booleans`,
    ],
    ['1x1t0:a', drawing('1/1', '110'), `the solution's "vertical" must be 1 rows of 2 booleans`],
    [
      '#\n1 1\n\n.\n\n.\n.\n\n.x',
      drawing('1/1', '11'),
      'the vertical edge at row 1, column 2 is given as ruled out',
    ],
  ])('judges a drawing on %j', (text, solution, verdict) => {
    expect(slitherlink.check(instanceIn(slitherlink, text), solution, {})).toBe(verdict);
  });
});

it.each(fixtureTable('slitherlink-edge-cases'))('brute force counts $puzzle', ({ puzzle, solutions }) => {
  expect(slitherlink.bruteForce(instanceIn(slitherlink, puzzle), {})).toHaveLength(solutions);
});

it('presents the cells inside the loop', () => {
  expect(slitherlink.present(instanceIn(slitherlink, '3x2t0:33c0'), ROUND_THE_THREES)).toEqual([
    'xx-',
    '---',
  ]);
});

it('draws a spurious candidate', () => {
  expect(
    slitherlink.draw(instanceIn(slitherlink, '3x1t0:4a4'), TWO_LOOPS, { colour: false }).split('\n'),
  ).toEqual(['┌───┐   ┌───┐', '│ 4 │   │ 4 │', '└───┘   └───┘']);
});

it('saves a solution as pzprv3, with the vertical edges first', () => {
  expect(
    slitherlink.save(instanceIn(slitherlink, '3x2t0:33c0'), ROUND_THE_THREES).replaceAll('\n', '/'),
  ).toBe('pzprv3/slither/2/3/3 3 . /. . 0 /1 0 1 0 /0 0 0 0 /1 1 0 /1 1 0 /0 0 0 /');
});
