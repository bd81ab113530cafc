/** A board as rows from the top, each listing its values from the left. */
export type Rows<T> = readonly (readonly T[])[];

export function tabulate<T>(
  height: number,
  width: number,
  valueAt: (row: number, column: number) => T,
): T[][] {
  const rows: T[][] = [];
  for (let row = 0; row < height; row++) {
    const values: T[] = [];
    for (let column = 0; column < width; column++) values.push(valueAt(row, column));
    rows.push(values);
  }
  return rows;
}

/** Whether a value that a decoder made has this shape. Holes in an array count as `undefined`. */
export function isRowsOf(
  value: unknown,
  height: number,
  width: number,
  isEntry: (entry: unknown) => boolean,
): boolean {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === width && [...row].every(isEntry);
  return Array.isArray(value) && value.length === height && [...value].every(isRow);
}

export function isBoolean(value: unknown): boolean {
  return typeof value === 'boolean';
}

/** A position as people count it, from 1. */
export function placeName(row: number, column: number): string {
  return `row ${row + 1}, column ${column + 1}`;
}
