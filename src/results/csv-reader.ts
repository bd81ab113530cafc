import { CsvError, parse } from 'csv-parse/sync';
import { InputError, located } from '../core/errors.ts';
import { textPieces } from '../core/text.ts';

const MAX_ROW_CHARACTERS = 2 ** 24;

/** Takes a row's cells, in the order of the header. An `InputError` that it throws gets the file and line. */
export type RowTaker = (cells: readonly string[], line: number) => void;

/**
 * Reads a table as spreadsheets and people save one: with commas, semicolons or tabs, a `sep=` line, spaces
 * around cells, blank rows and a title. It never holds the whole file. `onHeader` gets the names of the columns.
 */
export function readCsv(file: string, onHeader: (names: readonly string[]) => RowTaker): void {
  let delimiter: string | undefined;
  let table: { readonly width: number; readonly take: RowTaker } | undefined;
  let line = 1;

  function takeRow(cells: readonly string[]): void {
    if (cells.every((cell) => cell === '')) return;
    if (!table) {
      // A title or a comment may stand above the header.
      if (cells[0]!.startsWith('#') || cells.slice(1).every((cell) => cell === '')) return;
      table = { width: cells.findLastIndex((name) => name !== '') + 1, take: onHeader(cells) };
    } else if (cells.length < table.width || cells.slice(table.width).some((cell) => cell !== '')) {
      throw new InputError(`this row has ${cells.length} cells, but the header names ${table.width} columns`);
    } else {
      table.take(cells, line);
    }
  }

  for (let text of wholeRows(file)) {
    if (delimiter === undefined) {
      const declared = /^\s*"?sep=(.)"?[,;\t ]*$/im.exec(text);
      if (declared?.index === 0) text = declared[0].replace(/[^\n]/g, '') + text.slice(declared[0].length);
      delimiter = declared?.index === 0 ? declared[1]! : (/^ *[^\s#][^\n]*?([,;\t])/m.exec(text)?.[1] ?? ',');
    }
    for (const cells of rowsIn(text, delimiter, { file, line })) {
      located({ file, line }, () => takeRow(cells));
      line += cells.reduce(
        (lines, cell) => lines + (cell.includes('\n') ? cell.split('\n').length - 1 : 0),
        1,
      );
    }
  }
  if (!table) throw new InputError('has no line that names the columns', { file });
}

/** Where a column is, whatever the letter case of its name. */
export function columnIn(names: readonly string[], column: string): number | undefined {
  const exact = names.includes(column);
  const places = names.flatMap((name, place) =>
    (exact ? name === column : name.toLowerCase() === column.toLowerCase()) ? [place] : [],
  );
  if (places.length > 1) throw new InputError(`there are two columns named "${column}"`);
  return places[0];
}

/** A number with a decimal point or a decimal comma, or `NaN`. */
export function numberIn(cell: string): number {
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : Number.NaN;
}

function rowsIn(text: string, delimiter: string, start: { file: string; line: number }): string[][] {
  try {
    return parse(text, { delimiter, record_delimiter: '\n', relax_column_count: true, trim: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isOpen = error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw new InputError(
      isOpen ? 'a quote is not closed by this line' : 'a quote stands in the middle of a cell',
      {
        file: start.file,
        line: start.line + Number(error.lines) - 1,
      },
    );
  }
}

/** The text in pieces that end between rows: at a line end that is not within quotes. */
function* wholeRows(file: string): Generator<string> {
  let rest = '';
  for (const piece of textPieces(file)) {
    const text = rest + piece;
    let end = 0;
    let isQuoted = false;
    for (const { 0: mark, index } of text.matchAll(/["\n]/g)) {
      if (mark === '"') isQuoted = !isQuoted;
      else if (!isQuoted) end = index + 1;
    }
    if (end > 0) yield text.slice(0, end);
    rest = text.slice(end);
    if (rest.length > MAX_ROW_CHARACTERS) {
      throw new InputError('a row is beyond the limit of 16 MB; is a quote not closed?', { file });
    }
  }
  yield rest;
}
