import type { Picture } from '../../contracts/problem.ts';
import { escapeMarkup } from '../../core/markup.ts';
import { INK } from '../svg.ts';

/** A rectangle, measured from the top left. Those of one `group` look alike. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly group: number;
}

const FONT_PIXELS = 11;
const GOLDEN_ANGLE = 137.5;

/** A light colour for each number, far in hue from those of the numbers near it. */
export function tint(index: number): string {
  return `hsl(${Math.round(210 + index * GOLDEN_ANGLE) % 360},65%,${[78, 68, 86][index % 3]}%)`;
}

/** Shapes in pixels, on white paper, above a caption. */
export function figure(width: number, height: number, shapes: readonly string[], caption: string): Picture {
  const paper = { width: Math.ceil(Math.max(width, widthOf(caption) + 16)), height: Math.ceil(height + 26) };
  const svg = [
    `<rect width="${paper.width}" height="${paper.height}" fill="#fff"/>`,
    `<g transform="translate(${pixels((paper.width - width) / 2)})" fill="${INK}" text-anchor="middle"`,
    ` font-family="DejaVu Sans, sans-serif" font-size="${FONT_PIXELS}">`,
    `${shapes.join('')}${label(width / 2, height + 11, caption)}</g>`,
  ].join('');
  return { ...paper, svg };
}

/** Text around a point. */
export function label(x: number, y: number, text: string | number): string {
  return `<text x="${pixels(x)}" y="${pixels(y + 0.36 * FONT_PIXELS)}">${escapeMarkup(String(text))}</text>`;
}

/** With its text, if that fits. */
export function boxShape({ x, y, width, height, group }: Box, text: string | number): string {
  const place = `x="${pixels(x)}" y="${pixels(y)}" width="${pixels(width)}" height="${pixels(height)}"`;
  const fits = width >= widthOf(String(text)) && height >= FONT_PIXELS;
  const inside = fits ? label(x + width / 2, y + height / 2, text) : '';
  return `<rect ${place} fill="${tint(group)}" stroke="${INK}" stroke-width=".6"/>${inside}`;
}

export function pixels(length: number): number {
  return Math.round(10 * length) / 10;
}

function widthOf(text: string): number {
  return 0.64 * FONT_PIXELS * text.length;
}
