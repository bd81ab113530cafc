import { InputError } from '../../../core/errors.ts';
import { sumOf } from '../../../core/lists.ts';
import { type ContentLine, cellsOf, type PuzzleReader, readRow } from '../../reader.ts';
import { puzzleOf, type SlitherlinkPuzzle } from '../puzzle.ts';
import { readClue } from './format.ts';

type Block = readonly ContentLine[];

const ROW = /^[\d\s._?-]+$/;

/** Reads rows of cells that no header describes, up to the next line of another kind. */
export function readPlainGrids(reader: PuzzleReader, endsHere: () => boolean): SlitherlinkPuzzle[] {
  const lines = [reader.next()];
  while (reader.peek() && (ROW.test(reader.peek()!.text) || !endsHere())) lines.push(reader.next());
  return gridsOf(hasSpacesForBlanks(lines) ? withDotsForSpaces(lines, reader) : lines).map((rows) => {
    const width = widthOf(rows);
    reader.reserve(width, rows.length, rows[0]!.number);
    return puzzleOf(rows.map((row) => readRow(row, width, 'cell', readClue)));
  });
}

/** A gap between rows may separate two grids or be a stray line. The shapes decide where they can. */
function gridsOf(lines: Block): Block[] {
  // In a double-spaced file, one blank line means nothing.
  const spacing = lines
    .slice(1)
    .reduce((least, line, index) => Math.min(least, line.number - lines[index]!.number), Infinity);
  const blocks = splitBetween(lines, (above, below) => below.number - above.number > spacing);
  const runs = splitBetween(blocks, (above, below) => widthOf(above) !== widthOf(below));
  return runs.flatMap((run) => resolve(run, spacing));
}

/** The grids among neighbouring blocks of equal width. */
function resolve(blocks: readonly Block[], spacing: number): readonly Block[] {
  const [first, second] = blocks;
  if (!first || !second) return blocks;
  const width = widthOf(first);
  const areAlike = blocks.every((block) => block.length === first.length);
  const formSquare = sumOf(blocks, (block) => block.length) === width;
  const farApart = splitBetween(
    blocks,
    (above, below) => below[0]!.number - above.at(-1)!.number > spacing + 1,
  );
  if (formSquare && (farApart.length === 1 || !areAlike)) return [blocks.flat()];
  if (farApart.length > 1) return farApart.flatMap((near) => resolve(near, spacing));
  if (areAlike && (first.length === width || blocks.length > 2)) return blocks;
  throw new InputError(
    'it is unclear whether a new grid starts here; remove the gap above if not, and leave two blank lines if so',
    { line: second[0]!.number },
  );
}

function splitBetween<T>(values: readonly T[], areApart: (above: T, below: T) => boolean): T[][] {
  const parts: T[][] = [];
  values.forEach((value, index) => {
    if (index === 0 || areApart(values[index - 1]!, value)) parts.push([]);
    parts.at(-1)!.push(value);
  });
  return parts;
}

function widthOf(rows: Block): number {
  return cellsOf(rows[0]!.text).length;
}

/** With no other mark for a blank, spaces that neither indent all rows nor part all cells must be blanks. */
function hasSpacesForBlanks(lines: Block): boolean {
  if (!lines.every(({ text }) => /^[\d ]+$/.test(text))) return false;
  if (new Set(lines.map(({ raw }) => raw.search(/\S/))).size > 1) return true;
  const isSpacedOut = lines.every(
    ({ text }) => /^\d(?: \d)*$/.test(text) && text.length === lines[0]!.text.length,
  );
  return !isSpacedOut && lines.some(({ text }) => text.includes(' '));
}

/** Editors add and remove trailing spaces, so only a clue in the last column proves the width. */
function withDotsForSpaces(lines: Block, reader: PuzzleReader): Block {
  const width = lines[0]!.raw.length;
  const odd = lines.find(({ raw }) => raw.length !== width);
  if (odd || lines.every(({ raw }) => raw.endsWith(' '))) {
    throw new InputError('with spaces for blanks the width of this grid is unclear; write blanks as "."', {
      line: (odd ?? lines[0]!).number,
    });
  }
  const rows = new Map(lines.map(({ number, raw }) => [number, raw]));
  const isBlankRow = (number: number): boolean => reader.spacesOn(number)?.length === width;
  for (const { number } of lines) {
    for (const step of [-1, 1]) {
      for (let at = number + step; isBlankRow(at); at += step) rows.set(at, ' '.repeat(width));
    }
  }
  return [...rows]
    .sort(([a], [b]) => a - b)
    .map(([number, raw]) => ({ number, raw, text: raw.replaceAll(' ', '.') }));
}
