import { defineSolver } from '../../../contracts/solver.ts';
import { seededOrder } from '../seeded-order.ts';
import { branchingOption } from './branching.ts';
import { DpllSearch } from './search.ts';

export const dpll = defineSolver({
  name: 'dpll',
  description: 'the textbook algorithm: unit propagation, pure literals and backtracking',
  model: 'cnf',
  options: { branching: branchingOption },
  seeded: true,
  solve: (model, search, { branching }, context) =>
    new DpllSearch(model, search, branching, seededOrder(context)).run(),
});
