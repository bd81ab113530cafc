import { sumOf } from '../../core/lists.ts';
import { largestOf } from '../optimisation/numbers.ts';
import type { Strip } from './strip.ts';

/** No packing beats the tallest rectangle, the total area, or the stack of those wider than half the strip. */
export function leastHeight(strip: Strip): number {
  const { rectangles } = strip;
  return Math.max(
    largestOf(rectangles, ({ height }) => height),
    Math.ceil(sumOf(rectangles, ({ width, height }) => width * height) / strip.width),
    sumOf(rectangles, ({ width, height }) => (2 * width > strip.width ? height : 0)),
  );
}

/** Puts each rectangle, the tallest first, on the first shelf with room (Coffman, Garey, Johnson and Tarjan, 1980). */
export function greedyHeight(strip: Strip): number {
  const shelves: { room: number; height: number }[] = [];
  for (const { width, height } of strip.rectangles.toSorted((a, b) => b.height - a.height)) {
    const shelf = shelves.find(({ room }) => room >= width);
    if (shelf) shelf.room -= width;
    else shelves.push({ room: strip.width - width, height });
  }
  return sumOf(shelves, ({ height }) => height);
}
