import { located } from '../../core/errors.ts';
import { defineProblem, type ParsedInstance } from '../../core/problem.ts';
import { PuzzleReader } from '../reader.ts';
import { isCustomBoard, puzzleFor, readCustomBoard, writeCustomBoard } from './board.ts';
import { checkTiling } from './check.ts';
import { looksLikeDates, readDates, writeDate } from './dates.ts';
import { drawCalendar, pictureCalendar } from './drawing.ts';
import { bruteForceTilings, sampleBoard, shrinkBoard } from './instances.ts';
import {
  type CalendarPuzzle,
  type CalendarSolution,
  calendarOptions,
  cellsWhere,
  ownersOf,
} from './puzzle.ts';

export const calendar = defineProblem<CalendarPuzzle, CalendarSolution, typeof calendarOptions>({
  name: 'calendar',
  description: "A-Puzzle-A-Day: cover the board with eight pieces, leaving a date's month and day free",
  options: calendarOptions,
  parse(text) {
    const reader = new PuzzleReader(text);
    return reader.readAll(() => {
      const line = reader.next();
      const found = located({ line: line.number }, () => readLine(line.text));
      for (const { instance } of found)
        reader.reserve(instance.open[0]!.length, instance.open.length, line.number);
      return found;
    });
  },
  write,
  looksInline: (argument) => isCustomBoard(argument) || looksLikeDates(argument.trim()),
  size: ({ open }) => cellsWhere(open).length,
  check: checkTiling,
  present,
  draw: drawCalendar,
  picture: pictureCalendar,
  save(puzzle, solution) {
    const tiling = solution ? present(puzzle, solution).map((row) => `# ${row}`) : [];
    return [write(puzzle), ...tiling].join('\n');
  },
  sample: sampleBoard,
  bruteForce: bruteForceTilings,
  shrink: shrinkBoard,
});

function readLine(text: string): ParsedInstance<CalendarPuzzle>[] {
  if (isCustomBoard(text)) return [{ instance: readCustomBoard(text) }];
  return readDates(text).map((date) => ({ instance: puzzleFor(date), name: writeDate(date) }));
}

function write(puzzle: CalendarPuzzle): string {
  return puzzle.date ? writeDate(puzzle.date) : writeCustomBoard(puzzle);
}

function present(puzzle: CalendarPuzzle, solution: CalendarSolution): string[] {
  const letterOf = (piece: number | undefined): string =>
    piece === undefined ? '.' : puzzle.pieces[piece]!.name;
  return ownersOf(puzzle, solution).map((row) => row.map(letterOf).join(''));
}
