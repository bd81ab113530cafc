import { distinct, range } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { requireGeneratedSize } from '../../generated-size.ts';
import { tabulate } from '../../rows.ts';
import { type Grid, gridOf } from '../grid.ts';
import { puzzleOf, type SlitherlinkPuzzle } from '../puzzle.ts';
import { Deduction } from './deduction.ts';
import { lineCounts, randomInside } from './random-loop.ts';

const MAX_SIZE = 100;

/** How far from a clue the reasons for dropping it are sought. This keeps the work per clue bounded. */
const REACH = 5;

const NEAREST_FIRST = tabulate(
  2 * REACH + 1,
  2 * REACH + 1,
  (row, column) => [row - REACH, column - REACH] as const,
)
  .flat()
  .filter(([down, right]) => Math.hypot(down, right) <= REACH)
  .sort((a, b) => a[0] ** 2 + a[1] ** 2 - b[0] ** 2 - b[1] ** 2);

/**
 * A puzzle with exactly one solution. It starts from all the clues of a random loop, if they determine
 * it. A clue is then dropped when the others settle its four sides, which cannot add a solution.
 */
export function generateSlitherlink(size: number, random: Random): SlitherlinkPuzzle {
  requireGeneratedSize(size, 1, MAX_SIZE);
  for (;;) {
    const grid = gridOf(puzzleOf(lineCounts(randomInside(size, random))));
    const deduction = new Deduction(grid);
    const allEdges = range(grid.edges.length);
    if (!deduction.settles(allEdges, allEdges)) continue;

    for (const cell of random.shuffled(grid.cells.keys())) {
      const { edges, clue } = grid.cells[cell]!;
      deduction.clues[cell] = null;
      if (!deduction.settles(edges, edgesNear(grid, cell))) deduction.clues[cell] = clue;
    }
    return puzzleOf(tabulate(size, size, (row, column) => deduction.clues[row * size + column] ?? null));
  }
}

function edgesNear({ puzzle: { width, height }, cells }: Grid, cell: number): number[] {
  const near = NEAREST_FIRST.flatMap(([down, right]) => {
    const [row, column] = [Math.floor(cell / width) + down, (cell % width) + right];
    return row >= 0 && row < height && column >= 0 && column < width
      ? cells[row * width + column]!.edges
      : [];
  });
  return distinct(near);
}
