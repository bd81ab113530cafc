import { InputError } from '../../../core/errors.ts';
import type { PuzzleReader } from '../../reader.ts';
import type { SlitherlinkPuzzle } from '../puzzle.ts';

/** What some lines mean under one `--format`. */
export interface Reading {
  readonly format: string;
  readonly puzzles: readonly SlitherlinkPuzzle[];
}

export function isSquare(puzzles: readonly SlitherlinkPuzzle[]): boolean {
  return puzzles.every(({ width, height }) => width === height);
}

/**
 * Says that the lines from `line` on have two readings. The usual one stands, with a warning, unless only
 * the other gives square boards, as most puzzles are.
 */
export function reportTwoReadings(reader: PuzzleReader, line: number, usual: Reading, other: Reading): void {
  const both = `this grid has two readings: ${described(usual)}, or ${described(other)}`;
  if (isSquare(other.puzzles) && !isSquare(usual.puzzles))
    throw new InputError(`${both}; choose one`, { line });
  reader.warning ??= `line ${line}: ${both}; the first is taken`;
}

function described({ format, puzzles }: Reading): string {
  const [{ width, height }] = puzzles as [SlitherlinkPuzzle];
  const boards = puzzles.length > 1 ? `${puzzles.length} boards, the first ` : '';
  return `${boards}${width}x${height} with --format ${format}`;
}
