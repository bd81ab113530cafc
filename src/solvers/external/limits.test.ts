import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeDimacs } from '../../models/cnf/dimacs.ts';
import { workspace } from '../../testing/cli.ts';
import { pigeonhole } from '../../testing/formulas.ts';
import { hasSolver } from '../../testing/programs.ts';
import { sweepIn } from '../../testing/sweep.ts';
import { cadical, minisat } from './dimacs-solvers.ts';

const INCREMENTAL = { incremental: true };
const hasBridges = (await hasSolver(minisat, INCREMENTAL)) && (await hasSolver(cadical, INCREMENTAL));

async function runsOn(formula, config) {
  const settings = { problem: 'cnf', instances: { files: 'f.cnf' }, repetitions: 1, warmup: 0, ...config };
  return (await sweepIn(workspace({ 'f.cnf': formula }), settings)).records;
}

test.runIf(hasBridges)("the time limit stops a bridge, and a solver's own limit says so", async () => {
  const records = await runsOn(writeDimacs(pigeonhole(14, 13), []), {
    contenders: [{ solver: 'minisat', options: INCREMENTAL }, { solver: 'brief' }],
    solvers: { brief: { base: 'cadical', args: ['-c', 5] } },
    limits: { timeout: '2s' },
  });
  expect(records).toMatchObject([
    { status: 'timeout', message: expect.stringContaining('time limit of 2 s') },
    { status: 'timeout', message: expect.stringContaining('gave up at a limit of its own') },
  ]);
});

test.runIf(hasBridges && existsSync('/proc/self'))('the memory limit stops a bridge', async () => {
  const records = await runsOn('p cnf 3000000 1\n3000000 0\n', {
    contenders: { solver: 'cadical', options: INCREMENTAL },
    limits: { memory: '300MB' },
  });
  expect(records).toMatchObject([{ status: 'memout', message: expect.stringContaining('300 MB') }]);
});
