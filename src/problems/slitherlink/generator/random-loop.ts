import type { Random } from '../../../core/random.ts';
import { type Rows, tabulate } from '../../rows.ts';

/** The eight neighbours of a cell, clockwise from the one above. Those at even positions share a side. */
const RING = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
] as const;

/** The chance of a change that shortens the loop. A low one makes it wind through the whole board. */
const SHORTENING_CHANCE = 0.2;

/** The cells inside a random loop. It starts round one cell and is bent one cell at a time. */
export function randomInside(size: number, random: Random): Rows<boolean> {
  const inside = tabulate(size, size, () => false);
  inside[size >> 1]![size >> 1] = true;
  const steps = size * size * (20 + 3 * size);
  for (let step = 0; step < steps; step++) {
    const [row, column] = [random.integer(0, size - 1), random.integer(0, size - 1)];
    const differs = RING.map(
      (offset) => (inside[row + offset[0]]?.[column + offset[1]] ?? false) !== inside[row]![column],
    );
    const lines = differs.filter((different, position) => different && position % 2 === 0).length;
    const colourChanges = differs.filter(
      (different, position) => different !== differs.at(position - 1),
    ).length;
    // It stays one loop if it touches the cell in one stretch, along some but not all of its sides.
    if (colourChanges !== 2 || lines === 0 || lines === 4) continue;
    if (lines <= 2 || random.chance(SHORTENING_CHANCE)) inside[row]![column] = !inside[row]![column];
  }
  return inside;
}

/** For each cell, how many of its sides the loop uses. */
export function lineCounts(inside: Rows<boolean>): number[][] {
  const sides = RING.filter((_, position) => position % 2 === 0);
  return inside.map((cells, row) =>
    cells.map(
      (isInside, column) =>
        sides.filter(([down, right]) => (inside[row + down]?.[column + right] ?? false) !== isInside).length,
    ),
  );
}
