import { InputError } from '../../../core/errors.ts';
import { quoted } from '../../../core/lines.ts';
import { PuzzleReader } from '../../reader.ts';
import { puzzleOf, type SlitherlinkPuzzle, type SlitherlinkSolution } from '../puzzle.ts';
import { type Format, oneLineFormat, otherRules, puzzleFromCells, readClue } from './format.ts';

const HEADER = /^pzprv3(\.\d+)?$/i;

const RELATIVES: Readonly<Record<string, string>> = {
  vslither: 'Vertex Slitherlink',
  tslither: 'Touch Slitherlink',
  swslither: 'Sheep Wolf Slitherlink',
};

/** A file of the pzprjs editor behind puzz.link. Its edges are a player's state, and not givens. */
export const pzprv3File: Format = {
  recognises: (reader) => HEADER.test(reader.peek()!.text),
  read: (reader) => readFile(reader, reader),
};

/** The same with `/` for each line break. */
export const pzprv3Line: Format = oneLineFormat((text) => /^pzprv3(\.\d+)?\//i.test(text), readPzprv3Line);

export function readPzprv3Line(text: string, outer: PuzzleReader): SlitherlinkPuzzle {
  return readFile(new PuzzleReader(text.replaceAll('/', '\n')), outer);
}

export function writePzprv3(
  { width, height, clues }: SlitherlinkPuzzle,
  { horizontal, vertical }: SlitherlinkSolution,
): string {
  const rows = [
    ...clues.map((row) => row.map((clue) => clue ?? '.')),
    ...[...vertical, ...horizontal].map((row) => row.map(Number)),
  ];
  return `${['pzprv3', 'slither', height, width, ...rows.map((row) => `${row.join(' ')} `)].join('\n')}\n`;
}

/** `id` is the name that pzprjs has for a kind of puzzle. */
export function requireSlitherlink(id: string, line?: number): void {
  const name = id.toLowerCase();
  if (name === 'slither' || name === 'slitherlink') return;
  throw otherRules(
    Object.hasOwn(RELATIVES, name) ? `${RELATIVES[name]} (${name})` : `the puzzle type ${quoted(id)}`,
    line,
  );
}

export function refuseFlags(flags: string, line?: number): never {
  throw otherRules(
    /f/i.test(flags) ? 'the variant "f", whose loop visits every vertex,' : `the variant ${quoted(flags)}`,
    line,
  );
}

/** `outer` reads the whole input, whose size is limited. */
function readFile(reader: PuzzleReader, outer: PuzzleReader): SlitherlinkPuzzle {
  const header = reader.next();
  if (!HEADER.test(header.text))
    throw new InputError(`expected "pzprv3", found ${quoted(header.text)}`, { line: header.number });
  const type = reader.next('"slither"');
  requireSlitherlink(type.text, type.number);
  const [height, width] = [readSide(reader, 'height'), readSide(reader, 'width')];
  outer.reserve(width, height, type.number + 1);
  const flags = reader.nextIf(/^[a-z]+$/i);
  if (flags) refuseFlags(flags.text, flags.number);
  if (!reader.peek() || pzprv3File.recognises(reader)) return puzzleFromCells(width, height, []);

  const clues = reader.rows(height, width, 'cell', readClue);
  const notes = header.text.includes('.') ? height : 0;
  for (let left = notes + 2 * height + 1; left > 0; left--) reader.nextIf(/^[-\d\s]+$/);
  // What may follow is JSON, spread over lines.
  while (reader.nextIf(/^(?:info:|history:|[[\]{}"])/i));
  return puzzleOf(clues);
}

function readSide(reader: PuzzleReader, side: string): number {
  const { text, number } = reader.next(`the ${side}`);
  if (/^\d+$/.test(text)) return Number(text);
  throw new InputError(`expected the ${side}, a whole number, found ${quoted(text)}`, { line: number });
}
