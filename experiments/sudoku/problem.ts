import { defineProblem, InputError, type Random } from 'encbench';
import { type Grid, readGrids, SIDES, SYMBOLS, sideOf } from './grids.ts';

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const sudoku = defineProblem<Grid, Grid>({
  name: 'sudoku',
  description: 'fill the grid so that each row, column and box holds every digit once',
  parse: (text) => readGrids(text).map((instance) => ({ instance })),
  write: (grid) => grid.map((digit) => SYMBOLS[digit]).join(''),
  size: (grid) => grid.length,
  check(puzzle, solution) {
    if (solution.length !== puzzle.length) return `a solution has ${puzzle.length} cells`;
    for (const [cell, digit] of solution.entries()) {
      if (!Number.isInteger(digit) || digit < 1 || digit > sideOf(puzzle))
        return `cell ${cell + 1} has no digit`;
      if (puzzle[cell] && puzzle[cell] !== digit) return `cell ${cell + 1} differs from its given`;
      if (clashes(solution, cell, digit))
        return `the digit in cell ${cell + 1} repeats in its row, column or box`;
    }
    return undefined;
  },
  draw: (puzzle, solution = puzzle) =>
    upTo(sideOf(puzzle))
      .map((row) =>
        upTo(sideOf(puzzle))
          .map((column) => SYMBOLS[solution[row * sideOf(puzzle) + column]!] ?? '?')
          .join(' '),
      )
      .join('\n'),
  generate(side, random) {
    if (!SIDES.includes(side))
      throw new InputError(`a Sudoku has a side of ${SIDES.join(', ')}, not ${side}`);
    return filledGrid(side, random).map((digit) => (random.chance(0.45) ? digit : 0));
  },
  // One cell in fifty gets a random digit, so that some samples have no solution.
  sample: (random) =>
    filledGrid(4, random).map((digit) =>
      random.chance(0.02) ? random.integer(1, 4) : random.chance(0.35) ? digit : 0,
    ),
  bruteForce: (puzzle) => (puzzle.length === 16 ? completions(puzzle, []) : undefined),
  shrink: (puzzle) => upTo(puzzle.length).flatMap((cell) => (puzzle[cell] ? [puzzle.with(cell, 0)] : [])),
});

function clashes(grid: Grid, cell: number, digit: number, side = sideOf(grid)): boolean {
  const box = Math.sqrt(side);
  const place = (at: number): number[] => {
    const [row, column] = [Math.floor(at / side), at % side];
    return [row, column, box * Math.floor(row / box) + Math.floor(column / box)];
  };
  const own = place(cell);
  return grid.some(
    (other, at) => other === digit && at !== cell && place(at).some((unit, kind) => unit === own[kind]),
  );
}

function completions(puzzle: Grid, start: Grid): Grid[] {
  if (start.length === puzzle.length) return [start];
  const given = puzzle[start.length];
  return (given ? [given] : upTo(sideOf(puzzle)).map((index) => index + 1))
    .filter((digit) => !clashes(start, start.length, digit, sideOf(puzzle)))
    .flatMap((digit) => completions(puzzle, [...start, digit]));
}

/** A fixed pattern with its digits, bands, stacks, rows and columns permuted. */
function filledGrid(side: number, random: Random): Grid {
  const box = Math.sqrt(side);
  const lines = (): number[] =>
    random.shuffled(upTo(box)).flatMap((band) => random.shuffled(upTo(box)).map((line) => band * box + line));
  const [digits, rows, columns] = [random.shuffled(upTo(side)), lines(), lines()];
  return rows.flatMap((row) =>
    columns.map((column) => 1 + digits[(box * (row % box) + Math.floor(row / box) + column) % side]!),
  );
}
