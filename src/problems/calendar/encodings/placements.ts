import { type Assignment, holds } from '../../../models/variables.ts';
import { type CalendarCell, type CalendarPuzzle, type CalendarSolution, cellsWhere } from '../puzzle.ts';

/** Offsets from the anchor, which is the first cell in reading order. */
type Orientation = readonly CalendarCell[];

/** One way to lay a piece on open cells. */
interface Placement {
  readonly piece: number;
  /** Which of the piece's distinct orientations it has. */
  readonly orientation: number;
  /** The first is the anchor. */
  readonly cells: readonly CalendarCell[];
}

/** A symmetric piece has fewer than eight. Keeping its repeats would count a tiling more than once. */
export function orientationsOf(cells: readonly CalendarCell[], flip: boolean): Orientation[] {
  const distinct = new Map<string, Orientation>();
  const mirrored = cells.map(([row, column]): CalendarCell => [row, -column]);
  for (let side of flip ? [cells, mirrored] : [cells]) {
    for (let turns = 0; turns < 4; turns++) {
      const orientation = anchored(side);
      distinct.set(orientation.join(' '), orientation);
      side = side.map(([row, column]) => [column, -row]);
    }
  }
  return [...distinct.values()];
}

/** Every placement that fits, piece by piece and orientation by orientation. */
export function placementsOf({ open, pieces }: CalendarPuzzle, flip: boolean): Placement[] {
  const anchors = cellsWhere(open);
  const placements: Placement[] = [];
  pieces.forEach(({ cells: shape }, piece) => {
    orientationsOf(shape, flip).forEach((offsets, orientation) => {
      for (const [row, column] of anchors) {
        if (!offsets.every((offset) => open[row + offset[0]]?.[column + offset[1]])) continue;
        placements.push({
          piece,
          orientation,
          cells: offsets.map((offset) => [row + offset[0], column + offset[1]]),
        });
      }
    });
  });
  return placements;
}

export function cellName([row, column]: CalendarCell): string {
  return `r${row + 1}c${column + 1}`;
}

/** Such as `Place[A1,r1c1]`: piece A in its first orientation, with its anchor on that cell. */
export function placeVariableName(
  { pieces }: CalendarPuzzle,
  { piece, orientation, cells }: Placement,
): string {
  return `Place[${pieces[piece]!.name}${orientation + 1},${cellName(cells[0]!)}] covers ${cells.map(cellName).join(' ')}`;
}

/** For each cell of the board, those of `variables` whose placements cover it. */
export function coveringEachCell(
  { open }: CalendarPuzzle,
  placements: readonly Placement[],
  variables: readonly number[],
): number[][][] {
  const covering = open.map((row) => row.map((): number[] => []));
  placements.forEach(({ cells }, index) => {
    for (const [row, column] of cells) covering[row]![column]!.push(variables[index]!);
  });
  return covering;
}

/** A piece that was laid twice or not at all gets too many or too few cells, which the checker sees. */
export function tilingOf({ pieces }: CalendarPuzzle, laid: readonly Placement[]): CalendarSolution {
  return pieces.map((_, piece) =>
    laid.flatMap((placement) => (placement.piece === piece ? placement.cells : [])),
  );
}

export function readTiling(
  puzzle: CalendarPuzzle,
  placements: readonly Placement[],
  variables: readonly number[],
  assignment: Assignment,
): CalendarSolution {
  return tilingOf(
    puzzle,
    placements.filter((_, index) => holds(assignment, variables[index]!)),
  );
}

function anchored(cells: readonly CalendarCell[]): Orientation {
  const [top, left] = cells.reduce((first, cell) => (readingOrder(cell, first) < 0 ? cell : first));
  return cells.map(([row, column]): CalendarCell => [row - top, column - left]).sort(readingOrder);
}

function readingOrder(a: CalendarCell, b: CalendarCell): number {
  return a[0] - b[0] || a[1] - b[1];
}
