import { solve } from 'encbench';
import { expect, test } from 'vitest';
import { exactCover, extended, minimal, sudoku } from './plugin.ts';

test.each([
  ['minimal', minimal, 8829],
  ['extended', extended, 11_988],
])('%s has the published size for the empty 9x9 grid', async (_, encoding, clauses) => {
  const { record } = await solve(sudoku, '.'.repeat(81), { encoding, solver: 'cdcl' });
  expect(record).toMatchObject({ status: 'sat', variables: 729, constraints: clauses });
});

test.each([exactCover, minimal, extended])('$name counts the 288 grids of side 4', async (encoding) => {
  const { record, solutions } = await solve(sudoku, '.'.repeat(16), { encoding, task: 'count' });
  expect(record).toMatchObject({ solutions: 288, checked: 288 });
  expect(solutions.map(String).sort()).toEqual(sudoku.bruteForce(Array(16).fill(0)).map(String).sort());
});

test('a malformed grid gets its line and cause', () => {
  expect(() => sudoku.parse('# two grids\n................\n...5............')).toThrow(
    /line 3: cell 4 holds "5"/,
  );
});

const QUIZ = '004300209005009001070060043006002087190007400050083000600000105003508690042910300';
const ROWS = QUIZ.match(/.{9}/g);

test.each([
  ['nine lines', ROWS.join('\n')],
  ['a title and spaces', `Grid 01\n${ROWS.map((row) => [...row].join(' ')).join('\n')}\n`],
  [
    'rules',
    ROWS.map((row) => row.match(/.../g).join('|'))
      .toSpliced(3, 0, '---+---+---')
      .join('\n'),
  ],
  ['a field for each cell', ROWS.map((row) => [...row].join(',').replaceAll('0', '')).join('\n')],
  ['quizzes and solutions', `quizzes,solutions\n${QUIZ},${'1'.repeat(81)}\n`],
])('reads a grid with %s', (_, text) => {
  expect(sudoku.parse(text)).toEqual([{ instance: [...QUIZ].map(Number) }]);
});

test('a grid that lacks a row is refused', () => {
  expect(() => sudoku.parse(ROWS.slice(1).join('\n'))).toThrow('line 1: this grid has 8 of its 9 rows');
});
