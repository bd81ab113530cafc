import { InputError } from '../../../core/errors.ts';
import type { PuzzleReader } from '../../reader.ts';
import { type EdgeRows, puzzleOf, type SlitherlinkPuzzle } from '../puzzle.ts';
import { type Format, readSizeLine } from './format.ts';

const SIZE_LINE = /^(\d+)\s+\d+/;

/** The format of the Carleton College solver: a title, `HEIGHT WIDTH`, the clues, and two blocks of given edges. */
export const slk: Format = {
  recognises(reader) {
    const sizeLine = titleLines(reader);
    const size = SIZE_LINE.exec(reader.peek(sizeLine)?.text ?? '');
    if (!size) return false;
    // Where a grid with a size line would have ended, this has rows of edges. Separators may come first.
    const afterClues = sizeLine + Number(size[1]) + 1;
    const textAt = (ahead: number): string => reader.peek(ahead)?.text ?? '';
    const isEdgeRow = (ahead: number): boolean => /^[.x-]+$/i.test(textAt(ahead));
    return (
      !SIZE_LINE.test(textAt(afterClues)) && [0, 1, 2].some((skipped) => isEdgeRow(afterClues + skipped))
    );
  },
  read(reader) {
    if (titleLines(reader) > 0) reader.next();
    const { height, width } = readSizeLine(reader);
    const puzzle = puzzleOf(readBlock(reader, height, width, 'cell', readClue));
    const horizontal = readBlock(reader, height + 1, width, 'horizontal edge', readMark);
    const vertical = readBlock(reader, height, width + 1, 'vertical edge', readMark);
    const isMarked = [...horizontal, ...vertical].some((row) => row.some((mark) => mark !== null));
    return isMarked ? { ...puzzle, givens: { horizontal, vertical } } : puzzle;
  },
};

export function writeSlk(
  { width, height, clues }: SlitherlinkPuzzle,
  { horizontal, vertical }: EdgeRows<boolean | null>,
): string {
  const markOf = (drawn: boolean | null): string => (drawn === null ? '.' : drawn ? '-' : 'x');
  const blocks = [
    clues.map((row) => row.map((clue) => clue ?? '.').join('')),
    ...[horizontal, vertical].map((rows) => rows.map((row) => row.map(markOf).join(''))),
  ];
  return `# Slitherlink\n${height} ${width}\n\n${blocks.map((rows) => rows.join('\n')).join('\n\n')}\n`;
}

/** The title is free text. Usually it starts with `#`, and then the reader has skipped it already. */
function titleLines(reader: PuzzleReader): number {
  const [first, second] = [reader.peek()!.text, reader.peek(1)?.text ?? ''];
  return !SIZE_LINE.test(first) && /[a-z]/i.test(first) && SIZE_LINE.test(second) ? 1 : 0;
}

/** The line before a block is a separator. It is usually blank, but may hold anything. */
function readBlock<T>(
  reader: PuzzleReader,
  height: number,
  width: number,
  noun: string,
  read: (cell: string, line: number) => T,
): T[][] {
  const first = reader.peek();
  if (first && first.number === reader.peek(-1)!.number + 1 && first.text.length !== width) reader.next();
  return reader.rows(height, width, noun, read);
}

function readClue(cell: string, line: number): number | null {
  if (!/^\d+$/.test(cell)) return null;
  if (Number(cell) <= 4) return Number(cell);
  throw new InputError(`the clue ${cell} is more than the 4 sides of a cell`, { line });
}

function readMark(cell: string, line: number): boolean | null {
  if (cell === '|')
    throw new InputError('a line is written "-" in a .slk file, a vertical one too', { line });
  return cell === '-' ? true : cell.toLowerCase() === 'x' ? false : null;
}
