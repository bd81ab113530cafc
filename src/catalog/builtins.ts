import { builtinEncodings, builtinProblems } from '../problems/index.ts';
import { bitset } from '../solvers/builtin/bitset/index.ts';
import { cdcl } from '../solvers/builtin/cdcl/index.ts';
import { cpSearch } from '../solvers/builtin/cp-search/index.ts';
import { dlx } from '../solvers/builtin/dlx/index.ts';
import { dpll } from '../solvers/builtin/dpll/index.ts';
import { cpSat } from '../solvers/external/cp-sat.ts';
import { cadical, cryptominisat, minisat, picosat } from '../solvers/external/dimacs-solvers.ts';
import type { Definition } from './catalog.ts';

/** Where no solver is named, the first of these that takes the model runs. */
const solvers = [bitset, dlx, cdcl, cpSearch, dpll, minisat, cadical, cryptominisat, picosat, cpSat];

export const builtins: readonly Definition[] = [...builtinProblems, ...builtinEncodings, ...solvers];
