/** Pads the cells of each column to one width. */
export function padded(
  rows: readonly (readonly string[])[],
  alignsRight = (_column: number): boolean => false,
): string[][] {
  const widths =
    rows[0]?.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column]!.length), 0)) ?? [];
  return rows.map((row) =>
    row.map((cell, column) =>
      alignsRight(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!),
    ),
  );
}

/** Left-aligned columns, as text. */
export function columns(rows: readonly (readonly string[])[], indent = '  '): string {
  return padded(rows)
    .map((row) => indent + row.join('  ').trimEnd())
    .join('\n');
}
