import type { Picture } from '../contracts/problem.ts';
import { escapeMarkup } from '../core/markup.ts';

export interface Panel {
  readonly caption: string;
  readonly picture: Picture;
}

const GAP = 20;
const FONT_SIZE = 13;
const CAPTION_HEIGHT = 22;
/** A generous average for a sans-serif font. */
const CHARACTER_WIDTH = 0.62 * FONT_SIZE;

/** Many drawings on one page, in a grid that is about as wide as it is high. */
export function sheetOf(panels: readonly Panel[]): string {
  const largest = (measure: (panel: Panel) => number): number =>
    Math.ceil(panels.reduce((most, panel) => Math.max(most, measure(panel)), 0));
  const cellWidth =
    GAP + largest(({ picture, caption }) => Math.max(picture.width, caption.length * CHARACTER_WIDTH));
  const cellHeight = GAP + CAPTION_HEIGHT + largest(({ picture }) => picture.height);
  const columns = Math.min(panels.length, Math.ceil(Math.sqrt((panels.length * cellHeight) / cellWidth)));
  const width = GAP + columns * cellWidth;
  const height = GAP + Math.ceil(panels.length / columns) * cellHeight;

  const cells = panels.map(({ caption, picture }, index) => {
    const [x, y] = [GAP + (index % columns) * cellWidth, GAP + Math.floor(index / columns) * cellHeight];
    return (
      `<g transform="translate(${x} ${y})"><text y="${FONT_SIZE}" font-size="${FONT_SIZE}">${escapeMarkup(caption)}</text>` +
      `<g transform="translate(0 ${CAPTION_HEIGHT})">${picture.svg}</g></g>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans, sans-serif">`,
    '<rect width="100%" height="100%" fill="white"/>',
    ...cells,
    '</svg>\n',
  ].join('\n');
}
