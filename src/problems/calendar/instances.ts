import { combinations, range } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { tabulate } from '../rows.ts';
import { isSameShape } from './check.ts';
import {
  type CalendarCell,
  type CalendarPuzzle,
  type CalendarSolution,
  cellsWhere,
  piecesOf,
} from './puzzle.ts';

const MAX_BRUTE_FORCE_CELLS = 16;
const MAX_BRUTE_FORCE_PIECES = 5;

type Shape = readonly CalendarCell[];

/**
 * A small board made by laying two to four random pieces. Some pieces are then mirrored, which matters
 * under `flip=false`, and some are swapped for another shape, which often leaves no solution.
 */
export function sampleBoard(random: Random): CalendarPuzzle {
  const [height, width] = [random.integer(2, 4), random.integer(3, 4)];
  let free = allCells(height, width);
  const laid: Shape[] = [];
  for (let left = random.integer(2, 4); left > 0 && free.length > 0; left--) {
    const cells = growShape(free, random.integer(2, 5), random);
    laid.push(cells);
    free = free.filter((cell) => !cells.includes(cell));
  }
  const shapes = laid.map((cells): Shape => {
    if (random.chance(0.15)) return growShape(allCells(3, 4), cells.length, random);
    return random.chance(0.25) ? cells.map(([row, column]) => [column, row]) : cells;
  });
  const open = tabulate(
    height,
    width,
    (row, column) => !free.some((cell) => cell[0] === row && cell[1] === column),
  );
  return { open, pieces: piecesOf(shapes.map(atOrigin)) };
}

/** Tries every subset of the open cells for each piece, and then every combination of those that fit. */
export function bruteForceTilings(
  { open, pieces }: CalendarPuzzle,
  { flip }: { readonly flip: boolean },
): CalendarSolution[] | undefined {
  const all = cellsWhere(open);
  if (all.length > MAX_BRUTE_FORCE_CELLS || pieces.length > MAX_BRUTE_FORCE_PIECES) return undefined;
  const spots = pieces.map((piece) =>
    combinations(all, piece.cells.length).filter((cells) => isSameShape(cells, piece.cells, flip)),
  );
  const tilings = (free: Shape, next: number): CalendarSolution[] => {
    if (next === pieces.length) return [[]];
    return spots[next]!.filter((cells) => cells.every((cell) => free.includes(cell))).flatMap((cells) =>
      tilings(
        free.filter((cell) => !cells.includes(cell)),
        next + 1,
      ).map((rest) => [cells, ...rest]),
    );
  };
  return tilings(all, 0);
}

/** Takes away a piece together with cells of its shape. */
export function* shrinkBoard({ open, pieces }: CalendarPuzzle): Generator<CalendarPuzzle> {
  const cells = cellsWhere(open);
  if (pieces.length === 1 || cells.length > MAX_BRUTE_FORCE_CELLS) return;
  for (const piece of pieces) {
    const others = piecesOf(pieces.filter((other) => other !== piece).map((other) => other.cells));
    for (const taken of combinations(cells, piece.cells.length)) {
      if (!isSameShape(taken, piece.cells, true)) continue;
      const smaller = open.map((row) => [...row]);
      for (const [row, column] of taken) smaller[row]![column] = false;
      yield { open: smaller, pieces: others };
    }
  }
}

function allCells(height: number, width: number): Shape {
  return range(height * width).map((index) => [Math.floor(index / width), index % width]);
}

/** Up to `size` connected cells of `free`. */
function growShape(free: Shape, size: number, random: Random): Shape {
  const cells = [free[0]!];
  while (cells.length < size) {
    const touching = free.filter(
      (cell) =>
        !cells.includes(cell) &&
        cells.some(([row, column]) => Math.abs(row - cell[0]) + Math.abs(column - cell[1]) === 1),
    );
    if (touching.length === 0) break;
    cells.push(random.pick(touching));
  }
  return cells;
}

function atOrigin(cells: Shape): Shape {
  const top = Math.min(...cells.map(([row]) => row));
  const left = Math.min(...cells.map(([, column]) => column));
  return cells
    .map(([row, column]): CalendarCell => [row - top, column - left])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
