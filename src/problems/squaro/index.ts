import { cornerDlx } from './encodings/corner-dlx.ts';
import { cp } from './encodings/cp.ts';
import { directCnf } from './encodings/direct-cnf.ts';

export { squaro } from './problem.ts';
export type { SquaroPuzzle, SquaroSolution } from './puzzle.ts';

export const squaroEncodings = [directCnf, cp, cornerDlx];
