import { InputError } from '../core/errors.ts';
import { counted, type Line, linesOf } from '../core/lines.ts';

export const MAX_SIDE = 1000;
const MAX_LINES = 2_000_000;
const MAX_LINE_LENGTH = 10_000_000;
const MAX_CELLS = 25_000_000;

/** A whole line, or the rest of one after a space. A spreadsheet's error, such as `#REF!`, is a bad cell instead. */
const COMMENT = /(?:^|\s)(?:#(?![A-Z/0]+[!?][,;\t]|N\/A[,;\t])|\/\/).*/s;

/** What a spreadsheet puts between cells. */
export const DELIMITER = /[,;\t]/;

/** A line without its comment and outer spaces. */
export interface ContentLine extends Line {
  readonly raw: string;
}

/** Walks through a puzzle file, past blank lines and comments, and keeps it within the size limits. */
export class PuzzleReader {
  readonly #lines: ContentLine[] = [];
  readonly #spaces = new Map<number, string>();
  /** A doubt about how the text was read. */
  warning: string | undefined;
  #position = 0;
  #cells = 0;

  constructor(source: string) {
    for (const { number, text: raw } of linesOf(source)) {
      if (number > MAX_LINES || raw.length > MAX_LINE_LENGTH) {
        const limits = `${counted(MAX_LINES, 'line')} of ${counted(MAX_LINE_LENGTH, 'character')}`;
        throw new InputError(`the file is beyond the limit of ${limits}`, { line: number });
      }
      const text = withoutComment(raw).trim();
      if (number === 1 && /^sep=.?$/i.test(text)) continue;
      if (text !== '') this.#lines.push({ number, text, raw });
      else if (raw.trim() === '') this.#spaces.set(number, raw);
    }
  }

  /** Calls `read` until no line is left. */
  readAll<T>(read: () => readonly T[]): T[] {
    if (!this.peek()) throw new InputError('there is no puzzle in it');
    const all: T[] = [];
    while (this.peek()) for (const value of read()) all.push(value);
    return all;
  }

  peek(ahead = 0): ContentLine | undefined {
    return this.#lines[this.#position + ahead];
  }

  /** `expected` says what is missing if the file ends here. */
  next(expected = 'another line'): ContentLine {
    const line = this.#lines[this.#position++];
    if (line) return line;
    throw new InputError(`the file ends after this line, but ${expected} must follow`, {
      line: this.#lines.at(-1)?.number,
    });
  }

  /** Takes the next line if it matches. */
  nextIf(pattern: RegExp): ContentLine | undefined {
    const line = this.peek();
    return line && pattern.test(line.text) ? this.next() : undefined;
  }

  /** What `read` would give from here, or nothing if it would refuse the text. No line is used up. */
  tryOut<T>(read: () => T): T | undefined {
    const before = [this.#position, this.#cells, this.warning] as const;
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    } finally {
      [this.#position, this.#cells, this.warning] = before;
    }
  }

  /** The white space on a line that holds nothing else. */
  spacesOn(number: number): string | undefined {
    return this.#spaces.get(number);
  }

  /** Reads `height` rows of `width` one-character cells. */
  rows<T>(height: number, width: number, noun: string, read: (cell: string, line: number) => T): T[][] {
    return Array.from({ length: height }, (_, row) =>
      readRow(this.next(`row ${row + 1} of the ${counted(height, 'row')} of ${noun}s`), width, noun, read),
    );
  }

  /** Readers call this before they allocate a board. */
  reserve(width: number, height: number, line?: number): void {
    if (width < 1 || height < 1) throw new InputError(`a ${width}x${height} board has no cells`, { line });
    if (width > MAX_SIDE || height > MAX_SIDE) {
      const board = Number.isSafeInteger(width + height) ? `a ${width}x${height} board` : 'the board';
      throw new InputError(`${board} is beyond the limit of ${MAX_SIDE} cells a side`, {
        line,
      });
    }
    this.#cells += width * height;
    if (this.#cells > MAX_CELLS) {
      throw new InputError(`the file is beyond the limit of ${counted(MAX_CELLS, 'cell')} in all`, { line });
    }
  }
}

export function withoutComment(raw: string): string {
  return raw.replace(COMMENT, '');
}

export function unquoted(cell: string): string {
  return cell.replace(/^"(.*)"$/, '$1');
}

/** The cells of a row, which may be written together, or apart with spaces or a spreadsheet's delimiters. */
export function cellsOf(text: string): string[] {
  if (!/[\s,;]/.test(text)) return [...text];
  const cells = text.split(/ *[,;\t] *|\s+/).map(unquoted);
  return cells.slice(0, Math.max(1, cells.findLastIndex((cell) => cell !== '') + 1));
}

export function readRow<T>(
  { text, number }: Line,
  width: number,
  noun: string,
  read: (cell: string, line: number) => T,
): T[] {
  const values = cellsOf(text).map((cell) => read(cell, number));
  if (values.length === width) return values;
  throw new InputError(`this row has ${counted(values.length, noun)} instead of ${width}`, { line: number });
}
