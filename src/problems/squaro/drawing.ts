import type { Picture } from '../../contracts/problem.ts';
import { BOLD_CYAN, DIM, styled } from '../ansi.ts';
import { tabulate } from '../rows.ts';
import { boardPicture, clueLabels, FAINT, gridPath, INK, stroked } from '../svg.ts';
import type { SquaroPuzzle, SquaroSolution } from './puzzle.ts';

/** `@` is a black corner and `O` a white one. */
export function drawSquaro(
  { size, clues }: SquaroPuzzle,
  black: SquaroSolution | undefined,
  { colour }: { readonly colour: boolean },
): string {
  const [blackCorner, across, down] = [
    styled('@', BOLD_CYAN, colour),
    styled('---', DIM, colour),
    styled('|', DIM, colour),
  ];
  return tabulate(size + 1, size + 1, (row, column) => (black?.[row]?.[column] ? blackCorner : 'O'))
    .flatMap((corners, row) => {
      const cells = clues[row]?.map((clue) => ` ${clue} ${down}`).join('');
      return cells ? [corners.join(across), down + cells] : [corners.join(across)];
    })
    .join('\n');
}

export function pictureSquaro({ size, clues }: SquaroPuzzle, black: SquaroSolution | undefined): Picture {
  const corners = tabulate(size + 1, size + 1, (row, column) => {
    return `<circle cx="${column}" cy="${row}" r=".2"${black?.[row]?.[column] ? '' : ' fill="#fff"'}/>`;
  });
  const shapes = [
    stroked(gridPath(size, size), FAINT, 0.04),
    `<g stroke="${INK}" stroke-width=".04">${corners.flat().join('')}</g>`,
  ];
  return boardPicture(size, size, shapes, clueLabels(clues));
}
