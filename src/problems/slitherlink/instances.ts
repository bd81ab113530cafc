import type { Random } from '../../core/random.ts';
import { type Rows, tabulate } from '../rows.ts';
import { checkLoop } from './check.ts';
import { lineCounts, randomInside } from './generator/random-loop.ts';
import { puzzleOf, type SlitherlinkPuzzle, type SlitherlinkSolution } from './puzzle.ts';

const MAX_BRUTE_FORCE_CELLS = 20;

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

/**
 * Some clues of a drawing on a board of up to 4x4. The drawing is cut out of a loop or is a random
 * colouring, so it may be one loop, several or none. Now and then a clue is wrong.
 */
export function samplePuzzle(random: Random): SlitherlinkPuzzle {
  const [height, width] = [random.integer(1, 4), random.integer(1, 4)];
  const loop = random.chance(0.6) ? randomInside(Math.max(height, width), random) : undefined;
  const counts = lineCounts(
    tabulate(height, width, (row, column) => loop?.[row]?.[column] ?? random.chance(0.5)),
  );
  const shown = height * width > 9 ? random.pick([0.4, 0.6, 0.8]) : random.pick([0.2, 0.5, 0.8]);
  const clueFor = (count: number): number => (random.chance(0.04) ? random.integer(0, 4) : count);
  return puzzleOf(counts.map((row) => row.map((count) => (random.chance(shown) ? clueFor(count) : null))));
}

/** Walks every closed path that draws no more lines round a clue than it says, and asks the checker. */
export function bruteForceLoops(puzzle: SlitherlinkPuzzle): SlitherlinkSolution[] | undefined {
  const { width, height, clues } = puzzle;
  if (width * height > MAX_BRUTE_FORCE_CELLS) return undefined;
  const solutions: SlitherlinkSolution[] = [];
  const horizontal = tabulate(height + 1, width, () => false);
  const vertical = tabulate(height, width + 1, () => false);
  const closed = tabulate(height + 1, width + 1, () => false);

  const overfills = (row: number, column: number): boolean => {
    const clue = clues[row]?.[column] ?? 4;
    if (clue === 4) return false;
    const sides = [
      horizontal[row]![column],
      horizontal[row + 1]![column],
      vertical[row]![column],
      vertical[row]![column + 1],
    ];
    return sides.filter(Boolean).length > clue;
  };

  /** Draws a line from a vertex to its neighbour, and goes on from there until it is back at `start`. */
  const walk = (
    start: readonly [number, number],
    row: number,
    column: number,
    down: number,
    right: number,
  ): void => {
    const [toRow, toColumn] = [row + down, column + right];
    const isBack = toRow === start[0] && toColumn === start[1] && down === -1;
    if (closed[toRow]?.[toColumn] !== false && !isBack) return;
    const [top, left] = [Math.min(row, toRow), Math.min(column, toColumn)];
    const lines = (down === 0 ? horizontal : vertical)[top]!;
    lines[left] = true;
    if (!overfills(top, left) && !overfills(top - Math.abs(right), left - Math.abs(down))) {
      if (!isBack) {
        closed[toRow]![toColumn] = true;
        for (const [dy, dx] of STEPS) walk(start, toRow, toColumn, dy, dx);
        closed[toRow]![toColumn] = false;
      } else if (checkLoop(puzzle, { horizontal, vertical }) === undefined) {
        solutions.push(structuredClone({ horizontal, vertical }));
      }
    }
    lines[left] = false;
  };

  // A loop leaves its first vertex in reading order to the right, and comes back to it from below.
  for (let row = 0; row <= height; row++) {
    for (let column = 0; column <= width; column++) {
      closed[row]![column] = true;
      walk([row, column], row, column, 0, 1);
    }
  }
  return solutions;
}

/** Without an outer row or column, or without a clue. */
export function* shrinkPuzzle({ width, height, clues }: SlitherlinkPuzzle): Generator<SlitherlinkPuzzle> {
  const smaller: Rows<number | null>[] = [];
  if (height > 1) smaller.push(clues.slice(0, -1), clues.slice(1));
  if (width > 1)
    smaller.push(
      clues.map((row) => row.slice(0, -1)),
      clues.map((row) => row.slice(1)),
    );
  yield* smaller.map(puzzleOf);
  for (const [row, values] of clues.entries()) {
    for (const [column, clue] of values.entries()) {
      if (clue !== null) yield puzzleOf(clues.with(row, values.with(column, null)));
    }
  }
}
