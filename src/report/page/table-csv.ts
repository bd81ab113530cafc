import { formatCsv } from '../../results/csv.ts';
import { type Cell, type Table, textOf } from '../table.ts';

const PLAIN_NUMBER = /^-?[\d,.]+(?:e[+-]\d+)?(?: (ms|s|MB))?$/;

/** A table for a spreadsheet: numbers in full and without units, and every time in milliseconds. */
export function tableCsv({ columns, rows, totals = [] }: Table): string {
  const all = [...rows, ...totals];
  const numberIn = (cell: Cell) => typeof cell !== 'string' && PLAIN_NUMBER.exec(cell.text);
  const heading = columns.map(({ title }, column) => {
    const unit = all.map((row) => (numberIn(row[column]!) || [])[1]).find(Boolean);
    return unit ? `${title} (${unit === 's' ? 'ms' : unit})` : title;
  });
  const fieldOf = (cell: Cell): string | number | null => {
    if (typeof cell === 'string') return textOf(cell);
    if (cell.value === null) return cell.text === '–' ? null : cell.text;
    if (!numberIn(cell)) return cell.text;
    return Number.isInteger(cell.value) ? cell.value : Number(cell.value.toPrecision(7));
  };
  const lines = [heading, ...all.map((row) => row.map(fieldOf))].map((line) =>
    Object.fromEntries(line.entries()),
  );
  return formatCsv([...columns.keys()].map(String), lines, { header: false });
}
