import { describe } from 'vitest';
import { itSolvesCnf } from '../../../testing/cnf-solver-contract.ts';
import { branchingOption } from './branching.ts';
import { dpll } from './index.ts';

describe.each(branchingOption.values)('dpll with branching=%s', (branching) => {
  itSolvesCnf(dpll, { branching });
});
