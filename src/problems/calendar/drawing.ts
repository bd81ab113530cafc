import type { Picture } from '../../contracts/problem.ts';
import { styled } from '../ansi.ts';
import { boardPicture, cellPath, filled, INK, type Label, stroked } from '../svg.ts';
import { dateCells } from './board.ts';
import { MONTHS } from './dates.ts';
import { type CalendarPuzzle, type CalendarSolution, cellsWhere, ownersOf } from './puzzle.ts';

/** The same colours for a picture and, by their numbers, for a 256-colour terminal. */
const PALETTE = [
  { hex: '#ff8787', ansi: 210 },
  { hex: '#ffaf5f', ansi: 215 },
  { hex: '#ffff87', ansi: 228 },
  { hex: '#87d787', ansi: 114 },
  { hex: '#87d7d7', ansi: 116 },
  { hex: '#87afff', ansi: 111 },
  { hex: '#d7afff', ansi: 183 },
  { hex: '#d7af87', ansi: 180 },
];
const UNCOVERED = '#eef1f4';

/** Each piece shows its letter, so the drawing also works without colour. */
export function drawCalendar(
  puzzle: CalendarPuzzle,
  solution: CalendarSolution | undefined,
  { colour }: { readonly colour: boolean },
): string {
  const rows: string[][] = ownersOf(puzzle, solution).map((owners, row) =>
    owners.map((piece, column) => {
      if (piece === undefined) return puzzle.open[row]![column] ? ' .  ' : '    ';
      const onColour = `38;5;16;48;5;${PALETTE[piece % PALETTE.length]!.ansi}`;
      return styled(` ${puzzle.pieces[piece]?.name ?? '?'}  `, onColour, colour);
    }),
  );
  for (const { row, column, text } of dateLabels(puzzle)) rows[row]![column] = text.padStart(2).padEnd(4);
  return rows.map((cells) => cells.join('').trimEnd()).join('\n');
}

export function pictureCalendar(puzzle: CalendarPuzzle, solution: CalendarSolution | undefined): Picture {
  const { open } = puzzle;
  const owners = ownersOf(puzzle, solution);
  /** Cells of one region have no line between them. Off the board and free cells are `undefined`. */
  const regionAt = (row: number, column: number): number | undefined =>
    owners[row]?.[column] ?? (open[row]?.[column] ? -1 : undefined);
  const width = Math.max(...open.map((row) => row.length));

  let borders = '';
  for (let row = 0; row <= open.length; row++) {
    for (let column = 0; column <= width; column++) {
      if (regionAt(row, column) !== regionAt(row - 1, column)) borders += `M${column} ${row}h1`;
      if (regionAt(row, column) !== regionAt(row, column - 1)) borders += `M${column} ${row}v1`;
    }
  }
  const area = (cells: CalendarSolution[number]): string => cells.map((cell) => cellPath(...cell)).join('');
  const pieces = puzzle.pieces.map((_, piece) => {
    const cells = cellsWhere(owners.map((row) => row.map((owner) => owner === piece)));
    return filled(area(cells), PALETTE[piece % PALETTE.length]!.hex);
  });
  const shapes = [filled(area(cellsWhere(open)), UNCOVERED), ...pieces, stroked(borders, INK, 0.05)];
  return boardPicture(width, open.length, shapes, dateLabels(puzzle), 12);
}

function dateLabels({ date }: CalendarPuzzle): Label[] {
  if (!date) return [];
  const texts = [MONTHS[date.month - 1]!.slice(0, 3), String(date.day)];
  return dateCells(date).map(([row, column], index) => ({ row, column, text: texts[index]! }));
}
