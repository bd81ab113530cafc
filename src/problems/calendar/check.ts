import { placeName } from '../rows.ts';
import { type CalendarCell, type CalendarPuzzle, type CalendarSolution, cellsWhere } from './puzzle.ts';

/** The first rule that the tiling breaks. */
export function checkTiling(
  { open, pieces }: CalendarPuzzle,
  solution: CalendarSolution,
  { flip }: { readonly flip: boolean },
): string | undefined {
  if (!Array.isArray(solution) || solution.length !== pieces.length) {
    return `the solution must have a list of cells for each of the ${pieces.length} pieces`;
  }
  const covering = new Map<string, string>();
  for (const [index, { name, cells: shape }] of pieces.entries()) {
    const cells: readonly CalendarCell[] = solution[index];
    if (!Array.isArray(cells) || ![...cells].every(isCell))
      return `the cells of piece ${name} must be a list of [row, column]`;
    if (cells.length !== shape.length)
      return `piece ${name} has ${shape.length} cells, but covers ${cells.length}`;
    for (const [row, column] of cells) {
      const place = placeName(row, column);
      if (open[row]?.[column] === undefined) return `piece ${name} leaves the board at ${place}`;
      if (!open[row][column]) return `piece ${name} covers ${place}, which must stay free`;
      if (covering.has(place)) return `pieces ${covering.get(place)} and ${name} overlap at ${place}`;
      covering.set(place, name);
    }
    if (!isSameShape(cells, shape, true)) return `the cells of piece ${name} do not have its shape`;
    if (!flip && !isSameShape(cells, shape, false)) return `piece ${name} is flipped, but flip is false`;
  }
  const bare = cellsWhere(open).find((cell) => !covering.has(placeName(...cell)));
  return bare && `no piece covers ${placeName(...bare)}`;
}

/** Whether quarter turns, and a flip if allowed, can lay `shape` on `cells`. */
export function isSameShape(
  cells: readonly CalendarCell[],
  shape: readonly CalendarCell[],
  flip: boolean,
): boolean {
  const wanted = outline(cells);
  let turned = shape;
  for (let turns = 0; turns < 4; turns++) {
    if (outline(turned) === wanted) return true;
    if (flip && outline(turned.map(([row, column]) => [column, row])) === wanted) return true;
    turned = turned.map(([row, column]) => [-column, row]);
  }
  return false;
}

/** Equal for sets of cells that differ only by a shift. */
function outline(cells: readonly CalendarCell[]): string {
  const sorted = cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const [top, left] = sorted[0]!;
  return sorted.map(([row, column]) => `${row - top},${column - left}`).join(' ');
}

function isCell(value: unknown): boolean {
  return (
    Array.isArray(value) && value.length === 2 && Number.isInteger(value[0]) && Number.isInteger(value[1])
  );
}
