import { InputError } from '../../core/errors.ts';
import { quoted } from '../../core/lines.ts';
import { cellsOf, PuzzleReader } from '../reader.ts';
import { tabulate } from '../rows.ts';
import type { SquaroPuzzle, SquaroSolution } from './puzzle.ts';

/** Reads `.plt` boards: n, then n rows of clues, then perhaps n + 1 rows of corners. Rows of clues alone will do. */
export function readPlt(text: string): SquaroPuzzle[] {
  const reader = new PuzzleReader(text);
  return reader.readAll(() => [startsWithClues(reader) ? readClueRows(reader) : readSizedBoard(reader)]);
}

/** A size is followed by rows of that many clues, and a row of clues by one as long as itself. */
function startsWithClues(reader: PuzzleReader): boolean {
  const { text } = reader.peek()!;
  const { length } = cellsOf(text);
  if (length < 2 || !/^"?\d/.test(text)) return false;
  if (!/^\d+$/.test(text)) return true;
  return length === cellsOf(reader.peek(1)?.text ?? '').length;
}

function readClueRows(reader: PuzzleReader): SquaroPuzzle {
  const first = reader.peek()!;
  const size = cellsOf(first.text).length;
  reader.reserve(size, size, first.number);
  const clues = reader.rows(size, size, 'clue', readClue);
  const after = reader.peek();
  if (after?.number === reader.peek(-1)!.number + 1 && cellsOf(after.text).length === size) {
    const reason = `a board with ${size} clues in a row has only ${size} rows; leave a blank line before another board`;
    throw new InputError(reason, { line: after.number });
  }
  return { size, clues };
}

function readSizedBoard(reader: PuzzleReader): SquaroPuzzle {
  const { text, number: line } = reader.next();
  // A spreadsheet fills the rest of this line with delimiters.
  const size = Number(/^(\d+)[,;\s]*$/.exec(text)?.[1]);
  if (Number.isNaN(size)) {
    throw new InputError(`a board starts with its size or a row of clues, not ${quoted(text)}`, { line });
  }
  reader.reserve(size, size, line);
  const clues = reader.rows(size, size, 'clue', readClue);
  // Corners are a saved state and not givens, so they are only checked for form.
  if (cornersFollow(reader, size)) reader.rows(size + 1, size + 1, 'corner', requireCorner);
  return { size, clues };
}

/** Without a solution, all corners are written white. */
export function writePlt({ size, clues }: SquaroPuzzle, solution?: SquaroSolution): string {
  const corners = cornerDigits(solution ?? tabulate(size + 1, size + 1, () => false));
  return `${[size, ...clues.map((row) => row.join('')), ...corners].join('\n')}\n`;
}

export function cornerDigits(solution: SquaroSolution): string[] {
  return solution.map((row) => row.map(Number).join(''));
}

/** The other thing that may follow is the next board, and `10` could be either. */
function cornersFollow(reader: PuzzleReader, size: number): boolean {
  const [line, after] = [reader.peek(), reader.peek(1)];
  if (!line) return false;
  if (/^[1-9]\d*$/.test(line.text) && after && cellsOf(after.text).length === Number(line.text)) return false;
  const { length } = cellsOf(line.text);
  if (length === size && /[2-4]/.test(line.text) && size > 1) {
    throw new InputError(`a board of size ${size} has only ${size} rows of clues`, { line: line.number });
  }
  return length >= size;
}

function readClue(cell: string, line: number): number {
  if (/^[0-4]$/.test(cell)) return Number(cell);
  throw new InputError(`${quoted(cell)} is not a clue; a cell has 0 to 4 black corners`, { line });
}

function requireCorner(cell: string, line: number): void {
  if (cell !== '0' && cell !== '1')
    throw new InputError(`${quoted(cell)} is not a corner, which is 0 or 1`, { line });
}
