import { located } from '../../core/errors.ts';
import { defineProblem } from '../../core/problem.ts';
import { checkLoop } from './check.ts';
import { isLoopyId, readLoopyId, writeLoopyId } from './formats/loopy.ts';
import { insideCells, type SlitherlinkPuzzle, type SlitherlinkSolution } from './puzzle.ts';

export const slitherlink = defineProblem<SlitherlinkPuzzle, SlitherlinkSolution>({
  name: 'slitherlink',
  description: 'draw one loop that uses as many sides of each cell as its clue says',
  parse: (text) =>
    text
      .split('\n')
      .flatMap((line, index) =>
        line.trim() ? [{ instance: located({ line: index + 1 }, () => readLoopyId(line.trim())) }] : [],
      ),
  write: writeLoopyId,
  looksInline: isLoopyId,
  size: ({ width, height }) => width * height,
  check: checkLoop,
  present: (_, solution) =>
    insideCells(solution).map((row) => row.map((inside) => (inside ? 'x' : '-')).join('')),
});
