import { formatCount, formatNumber, formatTime } from '../analysis/wording.ts';
import { printable } from '../core/markup.ts';

/** A number as shown, and as sorted. */
export interface Figure {
  readonly text: string;
  readonly value: number | null;
}

export type Cell = string | Figure;

/** A table before it is set for the terminal, or as Markdown, HTML or LaTeX. All its text is plain. */
export interface Table {
  readonly title: string;
  readonly note: string;
  readonly columns: readonly { readonly title: string; readonly numeric: boolean }[];
  readonly rows: readonly (readonly Cell[])[];
}

export type Column<Row> = readonly [title: string, cell: (row: Row) => Cell];

/** A column with nothing in it is left out. */
export function tableOf<Row>(
  title: string,
  note: string,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
): Table {
  const filled = columns
    .map(([heading, cell]) => ({ heading, cells: rows.map(cell) }))
    .filter(({ cells }) =>
      cells.some((cell) => (typeof cell === 'string' ? cell !== '' : cell.value !== null)),
    );
  return {
    title: printable(title),
    note: printable(note),
    columns: filled.map(({ heading, cells }) => ({
      title: printable(heading),
      numeric: cells.some((cell) => typeof cell !== 'string'),
    })),
    rows: rows.map((_, row) => filled.map(({ cells }) => cells[row]!)),
  };
}

export function textOf(cell: Cell): string {
  return printable(typeof cell === 'string' ? cell : cell.text);
}

export function figure(format: (value: number) => string): (value: number | null) => Figure {
  return (value) => ({ text: value === null ? '–' : format(value), value });
}

export const count = figure(formatCount);
export const duration = figure(formatTime);
export const measurement = figure(formatNumber);

/** The heading and the rows, with each column padded to one width. */
export function alignedRows(
  { columns, rows }: Table,
  escapeText = (text: string): string => text,
): string[][] {
  const texts = [columns.map(({ title }) => title), ...rows.map((row) => row.map(textOf))].map((row) =>
    row.map((text) => escapeText(text)),
  );
  const widths = columns.map((_, column) => Math.max(...texts.map((row) => row[column]!.length)));
  return texts.map((row) =>
    row.map((text, column) =>
      columns[column]!.numeric ? text.padStart(widths[column]!) : text.padEnd(widths[column]!),
    ),
  );
}
