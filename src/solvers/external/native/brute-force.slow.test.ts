import { test } from 'vitest';
import { range } from '../../../core/lists.ts';
import { expectIntAnswers } from '../../../testing/int-solver-contract.ts';
import { hasSolver } from '../../../testing/programs.ts';
import { cpSat } from '../cp-sat.ts';

test.runIf(await hasSolver(cpSat)).each([{}, { via: 'cp' }, { options: { preprocess: false } }])(
  'cp-sat agrees with brute force: %j',
  (how) => expectIntAnswers(cpSat, range(100), { maxCount: 200, ...how }),
  300_000,
);
