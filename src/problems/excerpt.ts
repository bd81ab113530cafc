import { counted } from '../core/lines.ts';

const SHOWN_LINES = 12;
const SHOWN_CHARACTERS = 100;

/** The start of something that may be huge. It reads no more of `lines` than it shows. */
export function excerpt(lines: Iterable<string>, total: number, noun: string): string[] {
  const shown: string[] = [];
  for (const line of lines) {
    if (shown.length === SHOWN_LINES)
      return [...shown, `... and ${counted(total - SHOWN_LINES, `more ${noun}`)}`];
    shown.push(clipped(line));
  }
  return shown;
}

export function clipped(line: string): string {
  return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS - 4)} ...` : line;
}
