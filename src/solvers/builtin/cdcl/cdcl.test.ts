import { describe } from 'vitest';
import { itSolvesCnf } from '../../../testing/cnf-solver-contract.ts';
import { cdcl } from './index.ts';

describe('cdcl', () => {
  itSolvesCnf(cdcl);
});
