/** A pixel is a 96th of an inch, as in SVG and CSS. A point is a 72nd, as in PDF. */
const PIXELS = new Map([
  ['in', 96],
  ['cm', 96 / 2.54],
  ['mm', 96 / 25.4],
  ['pt', 96 / 72],
  ['px', 1],
]);

export const WIDTH_HELP =
  'a width is from 2in to 20in, written with its unit, like 3.3in, 8.4cm, 84mm or 240pt';

/** A figure's width in pixels, or nothing if the text is not one that we can lay a figure out in. */
export function pixelsIn(typed: string): number | undefined {
  const [, amount, unit = ''] = /^(\d*\.?\d+) *([a-z]+)$/.exec(typed.trim().toLowerCase()) ?? [];
  const pixels = Number((Number(amount) * (PIXELS.get(unit) ?? Number.NaN)).toFixed(2));
  return pixels >= 2 * 96 && pixels <= 20 * 96 ? pixels : undefined;
}
