import { InputError } from './errors.ts';

/** A line of a user's text, without its line end. */
export interface Line {
  /** Counts from 1. */
  readonly number: number;
  readonly text: string;
}

const NEWLINE = 10;

/** The lines that are not empty, one at a time, so that a reader can refuse a flood of them early. */
export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; start++, number++) {
    if (text.charCodeAt(start) === NEWLINE) continue;
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    yield { number, text: text.slice(start, end) };
    start = end;
  }
}

/** A piece of a user's text for a message: in quotes, on one line, and short. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 37)}...` : text);
}

/** Made on first use, since that is slow. `toLocaleString` would make one for each number. */
let english: Intl.NumberFormat | undefined;

/** `1 row`, `2 rows`, `1,000 rows`. */
export function counted(count: number, noun: string): string {
  english ??= new Intl.NumberFormat('en');
  return `${english.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Refuses a name or label with bytes that did not decode, since two such names could pass for one. */
export function requireDecoded(text: string, line?: number): void {
  const word = text.includes('\ufffd') && text.split(/\s+/).find((each) => each.includes('\ufffd'));
  if (!word) return;
  throw new InputError(
    `${quoted(word)} has a character that the file does not spell in UTF-8; save it as UTF-8`,
    {
      line,
    },
  );
}
