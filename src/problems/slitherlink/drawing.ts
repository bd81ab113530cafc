import type { Picture } from '../../contracts/problem.ts';
import { BOLD_CYAN, DIM, styled } from '../ansi.ts';
import { type Rows, tabulate } from '../rows.ts';
import { boardPicture, cellPath, clueLabels, FAINT, filled, gridPath, stroked } from '../svg.ts';
import { type EdgeRows, insideCells, type SlitherlinkPuzzle, type SlitherlinkSolution } from './puzzle.ts';

/** Indexed by the lines at a vertex: 1 up, 2 right, 4 down, 8 left. A wrong answer may need any of them. */
const JUNCTIONS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';

const LOOP_COLOUR = '#1769aa';
const INSIDE_COLOUR = '#dcecf9';

/** Without a solution it shows the given edges, if any, with `x` for one that is ruled out. */
export function drawSlitherlink(
  { width, height, clues, givens }: SlitherlinkPuzzle,
  solution: SlitherlinkSolution | undefined,
  { colour }: { readonly colour: boolean },
): string {
  const { horizontal = [], vertical = [] }: Partial<EdgeRows<boolean | null>> = solution ?? givens ?? {};
  const edge = (drawn: boolean | null | undefined, line: string, crossed: string): string => {
    if (drawn) return styled(line, BOLD_CYAN, colour);
    return drawn === false && !solution ? styled(crossed, DIM, colour) : ' '.repeat(line.length);
  };
  const vertex = (row: number, column: number): string => {
    const arms = [
      vertical[row - 1]?.[column],
      horizontal[row]?.[column],
      vertical[row]?.[column],
      horizontal[row]?.[column - 1],
    ];
    const junction = arms.reduce<number>((sum, drawn, arm) => (drawn ? sum + 2 ** arm : sum), 0);
    return styled(JUNCTIONS[junction]!, junction === 0 ? DIM : BOLD_CYAN, colour);
  };
  const vertexRows = tabulate(
    height + 1,
    width + 1,
    (row, column) => vertex(row, column) + edge(horizontal[row]?.[column], '───', ' x '),
  );
  const cellRows = tabulate(
    height,
    width + 1,
    (row, column) => `${edge(vertical[row]?.[column], '│', 'x')} ${clues[row]![column] ?? ' '} `,
  );
  return vertexRows
    .flatMap((vertices, row) => (row < height ? [vertices, cellRows[row]!] : [vertices]))
    .map((parts) => parts.join('').trimEnd())
    .join('\n');
}

export function pictureSlitherlink(
  { width, height, clues, givens }: SlitherlinkPuzzle,
  solution: SlitherlinkSolution | undefined,
): Picture {
  const { horizontal = [], vertical = [] }: Partial<EdgeRows<boolean | null>> = solution ?? givens ?? {};
  const lines =
    pathWhere(horizontal, (row, column) => `M${column} ${row}h1`) +
    pathWhere(vertical, (row, column) => `M${column} ${row}v1`);
  const shapes = [
    filled(pathWhere(solution ? insideCells(solution) : [], cellPath), INSIDE_COLOUR),
    stroked(gridPath(width, height), FAINT, 0.03),
    stroked(lines, LOOP_COLOUR, 0.12),
  ];
  return boardPicture(width, height, shapes, clueLabels(clues));
}

function pathWhere(rows: Rows<boolean | null>, part: (row: number, column: number) => string): string {
  return rows
    .flatMap((values, row) => values.map((value, column) => (value ? part(row, column) : '')))
    .join('');
}
