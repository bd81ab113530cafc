import { isBoolean, isRowsOf, placeName } from '../rows.ts';
import type { SlitherlinkPuzzle, SlitherlinkSolution } from './puzzle.ts';

type Vertex = readonly [row: number, column: number];

/** The first rule that the drawing breaks. */
export function checkLoop(puzzle: SlitherlinkPuzzle, solution: SlitherlinkSolution): string | undefined {
  return (
    checkShape(puzzle, solution) ??
    checkClues(puzzle, solution) ??
    checkGivens(puzzle, solution) ??
    checkLines(puzzle, solution)
  );
}

function checkShape({ width, height }: SlitherlinkPuzzle, solution: SlitherlinkSolution): string | undefined {
  if (!isRowsOf(solution?.horizontal, height + 1, width, isBoolean)) {
    return `the solution's "horizontal" must be ${height + 1} rows of ${width} booleans`;
  }
  if (!isRowsOf(solution.vertical, height, width + 1, isBoolean)) {
    return `the solution's "vertical" must be ${height} rows of ${width + 1} booleans`;
  }
  return undefined;
}

function checkClues(
  { clues }: SlitherlinkPuzzle,
  { horizontal, vertical }: SlitherlinkSolution,
): string | undefined {
  for (const [row, rowClues] of clues.entries()) {
    for (const [column, clue] of rowClues.entries()) {
      if (clue === null) continue;
      const sides = [
        horizontal[row]![column],
        horizontal[row + 1]![column],
        vertical[row]![column],
        vertical[row]![column + 1],
      ];
      const lines = sides.filter(Boolean).length;
      if (lines !== clue)
        return `the clue at ${placeName(row, column)} is ${clue}, but the loop uses ${lines} of its sides`;
    }
  }
  return undefined;
}

function checkGivens({ givens }: SlitherlinkPuzzle, solution: SlitherlinkSolution): string | undefined {
  for (const direction of ['horizontal', 'vertical'] as const) {
    for (const [row, marks] of givens?.[direction].entries() ?? []) {
      const column = marks.findIndex((mark, at) => mark !== null && mark !== solution[direction][row]![at]);
      if (column < 0) continue;
      return `the ${direction} edge at ${placeName(row, column)} is given as ${marks[column] ? 'a line' : 'ruled out'}`;
    }
  }
  return undefined;
}

function checkLines({ width, height }: SlitherlinkPuzzle, solution: SlitherlinkSolution): string | undefined {
  const visited: Vertex[] = [];
  for (let row = 0; row <= height; row++) {
    for (let column = 0; column <= width; column++) {
      const lines = joinedTo(solution, [row, column]).length;
      if (lines === 2) visited.push([row, column]);
      else if (lines === 1) return `a line ends at the vertex in ${placeName(row, column)}`;
      else if (lines > 2) return `${lines} lines meet at the vertex in ${placeName(row, column)}`;
    }
  }
  const [start] = visited;
  if (!start) return 'no line is drawn, and the empty drawing is not a loop';
  const length = loopLength(solution, start);
  if (length === visited.length) return undefined;
  return `there is more than one loop: the one through the vertex in ${placeName(...start)} has only ${length} of the ${visited.length} lines`;
}

function joinedTo({ horizontal, vertical }: SlitherlinkSolution, [row, column]: Vertex): Vertex[] {
  const joined: Vertex[] = [];
  if (horizontal[row]![column - 1]) joined.push([row, column - 1]);
  if (horizontal[row]![column]) joined.push([row, column + 1]);
  if (vertical[row - 1]?.[column]) joined.push([row - 1, column]);
  if (vertical[row]?.[column]) joined.push([row + 1, column]);
  return joined;
}

function loopLength(solution: SlitherlinkSolution, start: Vertex): number {
  const same = (a: Vertex, b: Vertex): boolean => a[0] === b[0] && a[1] === b[1];
  let [previous, current, length] = [start, start, 0];
  do {
    const [one, other] = joinedTo(solution, current);
    [previous, current] = [current, same(one!, previous) ? other! : one!];
    length++;
  } while (!same(current, start));
  return length;
}
