import type { Solver } from '../contracts/solver.ts';
import { bitset } from './builtin/bitset/index.ts';
import { cdcl } from './builtin/cdcl/index.ts';
import { cpSearch } from './builtin/cp-search/index.ts';
import { dlx } from './builtin/dlx/index.ts';
import { dpll } from './builtin/dpll/index.ts';
import { cpSat } from './external/cp-sat.ts';
import { cadical, cryptominisat, glucose, kissat, minisat, picosat } from './external/dimacs-solvers.ts';
import { clasp } from './external/native/clasp.ts';
import { gecode } from './external/native/gecode.ts';
import { highs } from './external/native/highs.ts';

/** Where no solver is named, the first of these that takes the model runs. */
export const builtinSolvers: readonly Solver[] = [
  bitset,
  dlx,
  cdcl,
  cpSearch,
  dpll,
  minisat,
  cadical,
  cryptominisat,
  picosat,
  cpSat,
  kissat,
  glucose,
  clasp,
  gecode,
  highs,
];
