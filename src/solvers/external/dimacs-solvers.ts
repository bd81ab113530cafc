import { KNOWN_PROGRAMS } from './dimacs/known-programs.ts';
import { knownSolver } from './dimacs/known-solver.ts';

export const minisat = knownSolver(KNOWN_PROGRAMS.minisat);
export const cadical = knownSolver(KNOWN_PROGRAMS.cadical);
export const cryptominisat = knownSolver(KNOWN_PROGRAMS.cryptominisat);
export const picosat = knownSolver(KNOWN_PROGRAMS.picosat);
export const kissat = knownSolver(KNOWN_PROGRAMS.kissat);
export const glucose = knownSolver(KNOWN_PROGRAMS.glucose);
