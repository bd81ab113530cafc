import { defineSolver, type Search } from '../../../contracts/solver.ts';
import { Unsupported } from '../../../core/errors.ts';
import { NO_COLOUR } from '../../../models/cover/model.ts';
import { FewestFirst, liveWords } from './fewest-first.ts';
import { FixedOrder } from './fixed-order.ts';
import { type Matrix, matrixOf } from './matrix.ts';
import { type FixedOrderPlan, planFixedOrder } from './plan.ts';

const MAX_TABLE_MB = 256;

export const bitset = defineSolver({
  name: 'bitset',
  description: 'exact cover on bit sets: the quickest way to count, but without colours or side rules',
  model: 'cover',
  solve(model, search) {
    if (model.rules) refuse('side rules');
    if (model.options.some(({ colours }) => colours?.some((colour) => colour !== NO_COLOUR)))
      refuse('colours');
    const matrix = matrixOf(model);
    if (liveWords(matrix) * Int32Array.BYTES_PER_ELEMENT > MAX_TABLE_MB * 2 ** 20) {
      refuse(`a model whose bit sets would fill more than ${MAX_TABLE_MB} MB`);
    }
    // A fixed order is judged by its whole tree, which says little about the way to a first solution.
    const plan = search.limit === Infinity ? planFixedOrder(matrix) : undefined;
    return { nodes: searchMatrix(matrix, plan, search) };
  },
});

/** Follows the plan, if any, and leaves what it cannot finish to the robust strategy. Returns the nodes. */
export function searchMatrix(
  matrix: Matrix,
  plan: FixedOrderPlan | undefined,
  search: Search<readonly number[]>,
): number {
  const fixed = plan && new FixedOrder(matrix, plan.order);
  const unexplored = fixed ? fixed.run(search, plan.budget) : [[]];
  const nodes = fixed?.nodes ?? 0;
  if (unexplored.length === 0) return nodes;
  const fewestFirst = new FewestFirst(matrix);
  fewestFirst.run(search, unexplored);
  return nodes + fewestFirst.nodes;
}

function refuse(what: string): never {
  throw new Unsupported(`bitset cannot take ${what}; use dlx`);
}
