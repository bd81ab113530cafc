import { stringify } from 'csv-stringify/sync';

/** Text that a spreadsheet would run as a formula, with any apostrophes already before it. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** A table as CSV. Text that looks like a formula gets a leading apostrophe; `null` is an empty field. */
export function formatCsv<Row extends object>(
  columns: readonly (keyof Row & string)[],
  rows: readonly Row[],
  { header = true }: { readonly header?: boolean } = {},
): string {
  return stringify([...rows], {
    columns: [...columns],
    header,
    cast: { boolean: String, string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
  });
}

/** Undoes the guard that `formatCsv` puts before a formula. */
export function unguard(field: string): string {
  return field.startsWith("'") && FORMULA.test(field) ? field.slice(1) : field;
}
