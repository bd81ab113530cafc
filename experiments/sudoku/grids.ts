import { InputError } from 'encbench';

/** The cells row by row, 0 for a blank. There are 16, 81 or 256 of them. */
export type Grid = readonly number[];

export const SYMBOLS = '.123456789ABCDEFG';
export const SIDES = [4, 9, 16];

export const sideOf = (grid: Grid): number => Math.sqrt(grid.length);

/** A CSV header such as `quizzes,solutions`, a title such as `Grid 01`, or a rule between boxes. */
const NO_CELLS = /^\W*(quiz|puzzle|grid|sep=)|^[\s|]*[-=+]{3}[-=+|\s]*$/i;

/** A grid is one line, which may be the first field of a CSV row, or a line for each of its 4 or 9 rows. */
export function readGrids(text: string): Grid[] {
  const grids: Grid[] = [];
  let rows: string[] = [];
  let start = 0;
  for (const [index, content] of text.split('\n').entries()) {
    const line = index + 1;
    const cells = cellsOn(content.replace(/#.*/, ''));
    if (cells === '') continue;
    if (rows.length === 0) start = line;
    const width = rows[0]?.length ?? cells.length;
    if (cells.length !== width) {
      throw new InputError(`this row has ${cells.length} cells instead of ${width}`, { line });
    }
    rows.push(cells);
    if ((width === 4 || width === 9) && rows.length < width) continue;
    grids.push(readGrid(rows.join(''), start));
    rows = [];
  }
  if (rows.length === 0) return grids;
  throw new InputError(`this grid has ${rows.length} of its ${rows[0]!.length} rows`, { line: start });
}

function cellsOn(line: string): string {
  if (NO_CELLS.test(line)) return '';
  const fields = line.split(/[,;\t]/).map((field) => field.replace(/[\s"|]/g, ''));
  // A spreadsheet may hold a cell in each field, and leave the blanks empty.
  const isCellByCell = [4, 9].includes(fields.length) && fields.every((field) => field.length <= 1);
  if (isCellByCell) return fields.map((field) => field || '.').join('');
  return fields.find((field) => field.length >= 16) ?? fields.join('');
}

function readGrid(cells: string, line: number): Grid {
  const grid = [...cells.toUpperCase().replace(/[0_*]/g, '.')].map((symbol) => SYMBOLS.indexOf(symbol));
  if (!SIDES.includes(sideOf(grid))) {
    const forms = 'a grid of 16, 81 or 256 cells, or a row of 4 or 9';
    throw new InputError(`a line holds ${forms}, and this one has ${grid.length}`, { line });
  }
  const bad = grid.findIndex((digit) => digit < 0 || digit > sideOf(grid));
  if (bad >= 0)
    throw new InputError(`cell ${bad + 1} holds "${cells[bad]}", which is no digit of this grid`, { line });
  return grid;
}
