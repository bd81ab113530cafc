import type { Picture } from '../contracts/problem.ts';
import { escapeMarkup } from '../core/markup.ts';
import type { Rows } from './rows.ts';

/** Pictures are drawn in units of one cell, which is this many pixels wide. */
const CELL_PIXELS = 28;
const MARGIN_PIXELS = 8;

export const INK = '#1f2933';
export const FAINT = '#c4ccd4';

/** Text in the middle of a cell. */
export interface Label {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/** A board on white paper. The origin of its shapes is the top left corner of the first cell. */
export function boardPicture(
  columns: number,
  rows: number,
  shapes: readonly string[],
  labels: readonly Label[],
  fontPixels = 15,
): Picture {
  const width = columns * CELL_PIXELS + 2 * MARGIN_PIXELS;
  const height = rows * CELL_PIXELS + 2 * MARGIN_PIXELS;
  // Text is not scaled with the shapes, since browsers round a very small font size up.
  const texts = labels.map(({ row, column, text }) => {
    const x = (column + 0.5) * CELL_PIXELS;
    const y = Math.round((row + 0.5) * CELL_PIXELS + 0.36 * fontPixels);
    return `<text x="${x}" y="${y}">${escapeMarkup(text)}</text>`;
  });
  const svg = [
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<g transform="translate(${MARGIN_PIXELS} ${MARGIN_PIXELS})" fill="${INK}" text-anchor="middle"`,
    ` font-family="DejaVu Sans, sans-serif" font-size="${fontPixels}">`,
    `<g transform="scale(${CELL_PIXELS})">${shapes.join('')}</g>${texts.join('')}</g>`,
  ].join('');
  return { width, height, svg };
}

export function stroked(path: string, colour: string, width: number): string {
  return (
    path &&
    `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`
  );
}

export function filled(path: string, colour: string): string {
  return path && `<path d="${path}" fill="${colour}"/>`;
}

/** The outline of one cell, as part of a path. */
export function cellPath(row: number, column: number): string {
  return `M${column} ${row}h1v1h-1z`;
}

/** All the lines of a board, as a path. */
export function gridPath(columns: number, rows: number): string {
  let path = '';
  for (let row = 0; row <= rows; row++) path += `M0 ${row}h${columns}`;
  for (let column = 0; column <= columns; column++) path += `M${column} 0v${rows}`;
  return path;
}

/** A label for each cell that has a clue. */
export function clueLabels(clues: Rows<number | null>): Label[] {
  return clues.flatMap((values, row) =>
    values.flatMap((clue, column) => (clue === null ? [] : [{ row, column, text: String(clue) }])),
  );
}
