import { InputError } from '../../../core/errors.ts';
import { tabulate } from '../../rows.ts';
import { puzzleOf, type SlitherlinkPuzzle } from '../puzzle.ts';

const MAX_SIDE = 1000;

/** Readers call this before they allocate a board. */
export function requireSize(width: number, height: number, line?: number): void {
  if (width < 1 || height < 1) throw new InputError(`a ${width}x${height} board has no cells`, { line });
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new InputError(`a ${width}x${height} board is beyond the limit of ${MAX_SIDE} cells a side`, {
      line,
    });
  }
}

/** From clues listed row by row. Cells that the list leaves out are blank. */
export function puzzleFromCells(
  width: number,
  height: number,
  cells: readonly (number | null)[],
): SlitherlinkPuzzle {
  return puzzleOf(tabulate(height, width, (row, column) => cells[row * width + column] ?? null));
}
