import { expect, it } from 'vitest';
import { range } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { cdcl } from '../../../solvers/builtin/cdcl/index.ts';
import { solveWith } from '../../../testing/solve.ts';
import { cp } from '../encodings/cp.ts';
import { bruteForceLoops } from '../instances.ts';
import { generateSlitherlink } from './generate.ts';

const puzzlesOf = (size, count) =>
  range(count).map((seed) => generateSlitherlink(size, seededRandom(size, seed)));

it.each([1, 2, 3, 4])('brute force finds one solution at size %i', (size) => {
  for (const puzzle of puzzlesOf(size, 25)) expect(bruteForceLoops(puzzle)).toHaveLength(1);
});

it.each([
  [6, 25],
  [10, 8],
  [20, 1],
])(
  'at size %i a solver finds one long loop, and a third of the cells or more are blank',
  async (size, count) => {
    for (const puzzle of puzzlesOf(size, count)) {
      const { solutions } = await solveWith(cp, cdcl, puzzle, { task: 'unique' });
      expect(solutions).toHaveLength(1);
      const lines = [...solutions[0].horizontal, ...solutions[0].vertical].flat().filter(Boolean);
      expect(lines.length).toBeGreaterThan(0.7 * size * size);
      expect(puzzle.clues.flat().filter((clue) => clue === null).length).toBeGreaterThan((size * size) / 3);
    }
  },
);
