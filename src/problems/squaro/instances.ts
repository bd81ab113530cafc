import type { Random } from '../../core/random.ts';
import { requireGeneratedSize } from '../generated-size.ts';
import { MAX_SIDE } from '../reader.ts';
import { type Rows, tabulate } from '../rows.ts';
import { checkCorners, puzzleSolvedBy, type SquaroPuzzle, type SquaroSolution } from './puzzle.ts';

const MAX_BRUTE_FORCE_SIZE = 6;

/** The clues of randomly coloured corners: always solvable, though not always in one way. */
export function generateSquaro(size: number, random: Random): SquaroPuzzle {
  requireGeneratedSize(size, 1, MAX_SIDE);
  return puzzleSolvedBy(tabulate(size + 1, size + 1, () => random.chance(0.5)));
}

/** Half of the samples have a clue redrawn, which often leaves no solution. */
export function sampleSquaro(random: Random): SquaroPuzzle {
  const { size, clues } = generateSquaro(random.integer(1, 4), random);
  if (random.chance(0.5)) return { size, clues };
  const row = random.integer(0, size - 1);
  return {
    size,
    clues: clues.with(row, clues[row]!.with(random.integer(0, size - 1), random.integer(0, 4))),
  };
}

/** Tries every top row and left column. Each clue then leaves its last corner no choice. */
export function bruteForceSquaro(puzzle: SquaroPuzzle): SquaroSolution[] | undefined {
  const { size, clues } = puzzle;
  if (size > MAX_BRUTE_FORCE_SIZE) return undefined;
  const solutions: SquaroSolution[] = [];
  for (let border = 0; border < 2 ** (2 * size + 1); border++) {
    const black = tabulate(
      size + 1,
      size + 1,
      (row, column) => ((border >> (row === 0 ? column : size + row)) & 1) === 1,
    );
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const others = [black[row]![column], black[row]![column + 1], black[row + 1]![column]];
        black[row + 1]![column + 1] = others.filter(Boolean).length < clues[row]![column]!;
      }
    }
    if (checkCorners(puzzle, black) === undefined) solutions.push(black);
  }
  return solutions;
}

/** The four boards that are one row and one column smaller. */
export function shrinkSquaro({ size, clues }: SquaroPuzzle): SquaroPuzzle[] {
  if (size === 1) return [];
  const from = (top: number, left: number): Rows<number> =>
    tabulate(size - 1, size - 1, (row, column) => clues[top + row]![left + column]!);
  return [from(0, 0), from(0, 1), from(1, 0), from(1, 1)].map((part) => ({ size: size - 1, clues: part }));
}
