import { type Assignment, holds } from '../../../models/variables.ts';
import { type Rows, tabulate } from '../../rows.ts';
import type { SquaroPuzzle, SquaroSolution } from '../puzzle.ts';

/** A variable or an item for each corner, made row by row. */
export function addCorners({ size }: SquaroPuzzle, add: (name: string) => number): Rows<number> {
  return tabulate(size + 1, size + 1, (row, column) => add(`p${row + 1},${column + 1}`));
}

/** Calls `visit` for each cell with its clue and its four corners. */
export function forEachCell(
  { size, clues }: SquaroPuzzle,
  corners: Rows<number>,
  visit: (clue: number, around: readonly number[], row: number, column: number) => void,
): void {
  for (let row = 0; row < size; row++) {
    const [above, below] = [corners[row]!, corners[row + 1]!];
    for (let column = 0; column < size; column++) {
      visit(
        clues[row]![column]!,
        [above[column]!, above[column + 1]!, below[column]!, below[column + 1]!],
        row,
        column,
      );
    }
  }
}

export function readCorners(corners: Rows<number>, assignment: Assignment): SquaroSolution {
  return corners.map((row) => row.map((corner) => holds(assignment, corner)));
}
