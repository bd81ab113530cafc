import { defineSolver } from '../../../contracts/solver.ts';
import { branchingOption } from './branching.ts';
import { DpllSearch } from './search.ts';

export const dpll = defineSolver({
  name: 'dpll',
  description: 'the textbook algorithm: unit propagation, pure literals and backtracking',
  model: 'cnf',
  options: { branching: branchingOption },
  solve: (model, search, { branching }) => new DpllSearch(model, search, branching).run(),
});
