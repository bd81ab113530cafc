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
