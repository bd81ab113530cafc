import { isBoolean, isRowsOf, placeName, type Rows, tabulate } from '../rows.ts';

/** Colour the corners of the cells, so that each cell has as many black corners as its clue says. */
export interface SquaroPuzzle {
  /** The board has `size` by `size` cells. */
  readonly size: number;
  /** `clues[row][column]` is 0 to 4. */
  readonly clues: Rows<number>;
}

/** `size + 1` rows of `size + 1` corners, true for black. `[row][column]` is that cell's top left corner. */
export type SquaroSolution = Rows<boolean>;

/** The puzzle that these corners solve. */
export function puzzleSolvedBy(black: SquaroSolution): SquaroPuzzle {
  const size = black.length - 1;
  const pair = (row: number, column: number): number =>
    Number(black[row]![column]) + Number(black[row]![column + 1]);
  return { size, clues: tabulate(size, size, (row, column) => pair(row, column) + pair(row + 1, column)) };
}

export function checkCorners({ size, clues }: SquaroPuzzle, black: SquaroSolution): string | undefined {
  if (!isRowsOf(black, size + 1, size + 1, isBoolean))
    return `the solution must be ${size + 1} rows of ${size + 1} booleans`;
  for (const [row, counts] of puzzleSolvedBy(black).clues.entries()) {
    const column = counts.findIndex((count, at) => count !== clues[row]![at]);
    if (column < 0) continue;
    return `the clue at ${placeName(row, column)} is ${clues[row]![column]}, but the cell has ${counts[column]} of its corners black`;
  }
  return undefined;
}
