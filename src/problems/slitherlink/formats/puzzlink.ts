import querystring from 'node:querystring';
import { InputError } from '../../../core/errors.ts';
import { quoted } from '../../../core/lines.ts';
import type { PuzzleReader } from '../../reader.ts';
import type { SlitherlinkPuzzle } from '../puzzle.ts';
import { type Format, oneLineFormat, otherRules, puzzleFromCells, readClue } from './format.ts';
import { readPzprv3Line, refuseFlags, requireSlitherlink } from './pzprv3.ts';

/** A link of puzz.link, pzv.jp or a mirror, such as `https://puzz.link/p?slither/3/2/3dga`, or of Kanpen. */
export const puzzlink: Format = oneLineFormat(
  (text) => /^https?:\/\/|^[^\s?]*\?[a-z]\S*\//i.test(text),
  readLink,
);

function readLink(link: string, reader: PuzzleReader): SlitherlinkPuzzle {
  const question = link.indexOf('?');
  if (question < 0)
    throw new InputError(
      'this link holds no puzzle; one that does looks like https://puzz.link/p?slither/3/2/3dga',
    );
  const query = querystring.unescape(link.slice(question + 1)).replace(/^type=\w+&/i, '');
  if (/^pzprv3/i.test(query)) return readPzprv3Line(query, reader);
  if (/^problem=/i.test(query)) return readKanpen(link.slice(0, question), query, reader);

  // Sites that pass a link on add parameters of their own.
  const [id = '', ...segments] = query.replace(/[&#].*/, '').split('/');
  requireSlitherlink(id.replace(/_(edit|play)$/i, ''));
  const [columns = '', rows = '', body = ''] = segments;
  if (/^v:/i.test(columns)) throw otherRules(`the variant ${quoted(columns)}`);
  if (/^[a-z]+$/i.test(columns)) refuseFlags(columns);
  const [width, height] = [readSide(columns), readSide(rows)];
  reader.reserve(width, height);
  return puzzleFromCells(width, height, readBody(body, width * height));
}

/** As on the site, a short body leaves the rest blank and a long one is cut off. */
function readBody(body: string, cellCount: number): (number | null)[] {
  const cells: (number | null)[] = [];
  for (const character of body) {
    if (cells.length >= cellCount) break;
    if (!/[0-9a-z.]/.test(character))
      throw new InputError(`${quoted(character)} cannot stand for cells in a puzz.link URL`);
    const code = Number.parseInt(character, 36);
    // 0 to e are a clue and up to two blanks, g to z are 1 to 20 blanks, and "." and f are one.
    if (code < 15) cells.push(code % 5);
    const blanks = code < 15 ? Math.floor(code / 5) : code > 15 ? code - 15 : 1;
    cells.push(...Array(blanks).fill(null));
  }
  return cells;
}

/** `problem=HEIGHT/WIDTH/` and the rows, with `_` after each cell and `/` after each row. */
function readKanpen(page: string, query: string, reader: PuzzleReader): SlitherlinkPuzzle {
  requireSlitherlink(page.slice(page.lastIndexOf('/') + 1).replace(/\.html$/i, ''));
  const [rows = '', columns = '', ...body] = query.slice('problem='.length).split('/');
  const [width, height] = [readSide(columns), readSide(rows)];
  reader.reserve(width, height);
  const cells = body.flatMap((row) => row.split('_')).filter(Boolean);
  if (cells.length !== width * height) {
    throw new InputError(
      `the link describes ${cells.length} cells, but a ${width}x${height} board has ${width * height}`,
    );
  }
  return puzzleFromCells(
    width,
    height,
    cells.map((cell) => readClue(cell)),
  );
}

function readSide(segment: string): number {
  if (/^\d+$/.test(segment)) return Number(segment);
  throw new InputError(`the link must give the board's size as two numbers, not ${quoted(segment)}`);
}
