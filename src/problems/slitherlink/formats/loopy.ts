import querystring from 'node:querystring';
import { InputError } from '../../../core/errors.ts';
import type { PuzzleReader } from '../../reader.ts';
import type { SlitherlinkPuzzle } from '../puzzle.ts';
import { type Format, oneLineFormat, puzzleFromCells } from './format.ts';

/** The letter at n - 1 stands for n blank cells. */
const RUNS = 'abcdefghijklmnopqrstuvwxyz';

/** Loopy's tilings, by the number after `t`. */
const TILINGS = [
  'square',
  'triangular',
  'honeycomb',
  'snub-square',
  'Cairo',
  'great-hexagonal',
  'octagonal',
  'kite',
];

const ID = /^(\d+)(?:x(\d+))?(?:t(\d+))?(?:d[enth])?([:#])(.*)$/i;

const WEB_PAGE = /^\S*loopy\.html#/i;

/** A game ID of Loopy, from Simon Tatham's puzzle collection, such as `3x2t0:33c0`, or a link to one. */
export const loopy: Format = oneLineFormat(
  (text) => WEB_PAGE.test(text) || /^\d+(?:x\d+)?(?:t\d+)?(?:d[a-z])?[:#]/i.test(text),
  (text, reader) => readId(querystring.unescape(text.replace(WEB_PAGE, '')), reader),
);

function readId(id: string, reader: PuzzleReader): SlitherlinkPuzzle {
  const [, columns, rows = columns, tiling = '0', separator, body = ''] = ID.exec(id) ?? [];
  if (!separator) throw new InputError('this is not a Loopy ID, which looks like 3x2t0:33c0');
  if (Number(tiling) !== 0) {
    const name = TILINGS[Number(tiling)] ?? 'non-square';
    throw new InputError(`t${tiling} is a ${name} tiling; only the square grid, t0, is supported`);
  }
  if (separator === '#') {
    throw new InputError(
      'this is a random seed, which only Loopy can expand; use the game ID (Game, Specific)',
    );
  }
  const [width, height] = [Number(columns), Number(rows)];
  reader.reserve(width, height);

  const cells: (number | null)[] = [];
  for (const character of body) {
    if (/[0-4]/.test(character)) cells.push(Number(character));
    else if (RUNS.includes(character)) cells.push(...Array(RUNS.indexOf(character) + 1).fill(null));
    else if (/[5-9A-Z]/.test(character)) {
      throw new InputError(
        `"${character}" is the clue ${Number.parseInt(character, 36)}, but a square has only 4 sides`,
      );
    } else throw new InputError(`"${character}" is neither a clue (0 to 4) nor a run of blanks (a to z)`);
    if (cells.length > width * height) {
      throw new InputError(
        `the ID describes more than the ${width * height} cells of a ${width}x${height} board`,
      );
    }
  }
  if (cells.length < width * height) {
    throw new InputError(
      `the ID describes ${cells.length} cells, but a ${width}x${height} board has ${width * height}`,
    );
  }
  return puzzleFromCells(width, height, cells);
}

export function writeLoopyId({ width, height, clues }: SlitherlinkPuzzle): string {
  const cells = clues.map((row) => row.map((clue) => clue ?? '.').join('')).join('');
  return `${width}x${height}t0:${cells.replace(/\.{1,26}/g, (blanks) => RUNS[blanks.length - 1]!)}`;
}
