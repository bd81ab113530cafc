import { styled } from '../ansi.ts';
import { tabulate } from '../rows.ts';
import type { Box } from './figure.ts';

const SYMBOLS = '123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BACKGROUNDS = [117, 217, 157, 183, 229, 123, 218, 149, 147, 216, 79, 250];

/** Text on the terminal's colour for a group. */
export function painted(text: string, group: number, colour: boolean): string {
  return styled(text, `30;48;5;${BACKGROUNDS[group % BACKGROUNDS.length]}`, colour);
}

/** Lines of text, for boxes measured in characters. A box shows its group as 1 to 9, then A, B and so on. */
export function raster(boxes: readonly Box[], columns: number, rows: number, colour: boolean): string[] {
  const cells = tabulate(rows, columns, () => '.');
  for (const { x, y, width, height, group } of boxes) {
    const symbol = painted(SYMBOLS[group % SYMBOLS.length]!, group, colour);
    for (const row of cells.slice(nearest(y), nearest(y + height)))
      row.fill(symbol, nearest(x), nearest(x + width));
  }
  return cells.map((row) => row.join(''));
}

function nearest(position: number): number {
  return Math.max(0, Math.round(position));
}
