import type { OptionSpecs } from '../../core/options.ts';
import type { Rows } from '../rows.ts';

/** Rows and columns count from 0. */
export type CalendarCell = readonly [row: number, column: number];

export interface CalendarPiece {
  /** One capital letter. */
  readonly name: string;
  /** The piece as drawn, before it is turned or flipped. */
  readonly cells: readonly CalendarCell[];
}

export interface CalendarDate {
  /** 1 to 12. */
  readonly month: number;
  readonly day: number;
}

/** Cover each open cell once, using each piece once. The pieces have as many cells as are open. */
export interface CalendarPuzzle {
  /** Rows of differing lengths, aligned left: true for a cell to cover, false for one that stays free. */
  readonly open: Rows<boolean>;
  readonly pieces: readonly CalendarPiece[];
  /** Absent on a board other than the calendar's. */
  readonly date?: CalendarDate;
}

/** For each piece, in the puzzle's order, the cells of the board that it covers, in any order. */
export type CalendarSolution = readonly (readonly CalendarCell[])[];

export const calendarOptions = {
  flip: { type: 'boolean', default: true, help: 'pieces may be flipped over as well as turned' },
} as const satisfies OptionSpecs;

/** The cells that are true, row by row. */
export function cellsWhere(rows: Rows<boolean>): CalendarCell[] {
  return rows.flatMap((values, row) =>
    values.flatMap((value, column) => (value ? [[row, column] as const] : [])),
  );
}

/** Names the shapes A, B, C and so on. */
export function piecesOf(shapes: readonly (readonly CalendarCell[])[]): CalendarPiece[] {
  return shapes.map((cells, index) => ({ name: String.fromCharCode(65 + index), cells }));
}

/** For each cell, the index of the piece on it. It takes tilings that the checker rejects, too. */
export function ownersOf(
  { open }: CalendarPuzzle,
  solution: CalendarSolution = [],
): Rows<number | undefined> {
  const owners = open.map((row) => row.map((): number | undefined => undefined));
  solution.forEach((cells, piece) => {
    for (const [row, column] of cells) if (open[row]?.[column] !== undefined) owners[row]![column] = piece;
  });
  return owners;
}
