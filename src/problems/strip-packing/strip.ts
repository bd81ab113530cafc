import { counted } from '../../core/lines.ts';
import { sumOf } from '../../core/lists.ts';
import { largestOf } from '../optimisation/numbers.ts';
import { isRowsOf } from '../rows.ts';

export interface Rectangle {
  readonly width: number;
  readonly height: number;
}

export interface Strip {
  readonly width: number;
  readonly rectangles: readonly Rectangle[];
}

/** For each rectangle, its bottom left corner. That of the strip is [0, 0]. */
export type Packing = readonly (readonly [x: number, y: number])[];

export interface PlacedRectangle extends Rectangle {
  readonly x: number;
  readonly y: number;
}

/** The height that no rectangle may pass. The default is enough to stack them all. */
export function heightLimit({ rectangles }: Strip, options: { readonly height: number }): number {
  return options.height > 0 ? options.height : sumOf(rectangles, ({ height }) => height);
}

export function placed({ rectangles }: Strip, packing: Packing): PlacedRectangle[] {
  return rectangles.map((rectangle, index) => ({
    ...rectangle,
    x: packing[index]![0],
    y: packing[index]![1],
  }));
}

export function heightOf(strip: Strip, packing: Packing): number {
  return largestOf(placed(strip, packing), ({ y, height }) => y + height);
}

export function checkPacking(
  strip: Strip,
  packing: Packing,
  options: { readonly height: number },
): string | undefined {
  if (!isRowsOf(packing, strip.rectangles.length, 2, Number.isInteger)) {
    return `the solution must be ${counted(strip.rectangles.length, 'pair')} of whole numbers [x, y]`;
  }
  const limit = heightLimit(strip, options);
  const rectangles = placed(strip, packing);
  for (const [index, { x, y, width, height }] of rectangles.entries()) {
    const name = `rectangle ${index + 1}, at [${x}, ${y}],`;
    if (x < 0 || y < 0 || x + width > strip.width || y + height > limit) {
      return `${name} must lie within the width ${strip.width} and the height ${limit}`;
    }
    const first = rectangles.findIndex(
      (other) =>
        x < other.x + other.width &&
        other.x < x + width &&
        y < other.y + other.height &&
        other.y < y + height,
    );
    if (first < index) return `${name} overlaps rectangle ${first + 1}`;
  }
  return undefined;
}
