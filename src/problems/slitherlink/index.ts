import { cellColouring } from './encodings/cell-colouring.ts';
import { cp } from './encodings/cp.ts';
import { edgeDlx } from './encodings/edge-dlx.ts';
import { knuthXcc } from './encodings/knuth-xcc.ts';
import { vertexDlx } from './encodings/vertex-dlx.ts';

export { slitherlink } from './problem.ts';
export type { SlitherlinkPuzzle, SlitherlinkSolution } from './puzzle.ts';

export const slitherlinkEncodings = [cp, edgeDlx, vertexDlx, cellColouring, knuthXcc];
