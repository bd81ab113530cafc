import { type ContentLine, DELIMITER, type PuzzleReader, unquoted, withoutComment } from '../../reader.ts';

/** The cells of a line in which nothing marks a blank: the fields of a spreadsheet's row, or else the characters. */
export function bareCells(raw: string): string[] {
  const row = withoutComment(raw);
  return (DELIMITER.test(row) ? row.split(DELIMITER) : [...row]).map((cell) => unquoted(cell.trim()) || '.');
}

/** A line with its blanks written as dots, and with blanks added up to `width`. */
export function dotted(number: number, raw: string, width: number): ContentLine {
  const cells = bareCells(raw);
  return { number, raw, text: [...cells, ...Array(Math.max(0, width - cells.length)).fill('.')].join(' ') };
}

/** The line of this number, if it is nothing but `width` spaces, or the tabs of as many empty fields. */
export function blankRow(reader: PuzzleReader, number: number, width: number): ContentLine | undefined {
  const raw = reader.spacesOn(number);
  return raw !== undefined && bareCells(raw).length === width ? dotted(number, raw, width) : undefined;
}

/** Lines in which nothing marks a blank, as dotted rows, with the blank rows that touch them. */
export function dottedRows(
  lines: readonly ContentLine[],
  reader: PuzzleReader,
  width: number,
): ContentLine[] {
  const rows = new Map(lines.map(({ number, raw }) => [number, dotted(number, raw, width)]));
  for (const { number } of lines) {
    for (const step of [-1, 1]) {
      for (
        let row = blankRow(reader, number + step, width);
        row;
        row = blankRow(reader, row.number + step, width)
      ) {
        rows.set(row.number, row);
      }
    }
  }
  return [...rows.values()].sort((above, below) => above.number - below.number);
}
