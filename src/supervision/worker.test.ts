import { expect, test } from 'vitest';
import { withWorkers } from '../../dist/supervision/pool.js';
import { workspace } from '../testing/cli.ts';

/** Finds a solution of 2 MB at once, and then keeps its process busy for ever. */
const PLUGIN = `import { CpBuilder, defineEncoding, defineProblem, defineSolver } from 'encbench';
const problem = defineProblem({
  name: 'large', parse: () => [{ instance: 0 }], write: String, size: () => 1, check: () => undefined, objective: () => 1, identify: () => '',
});
const model = () => { const builder = new CpBuilder(); builder.minimise([[1, builder.variable()]]); return builder.build(); };
export default [
  defineEncoding({ problem, name: 'plain', model: 'cp', encode: () => ({ model: model(), decode: () => new Uint8Array(2e6) }) }),
  defineSolver({
    name: 'stuck', model: 'cp', supports: ['objective'], solve: () => ({}),
    optimise(_, improvements) { improvements.improved(Uint8Array.of(0, 1), 1); for (;;) {} },
  }),
];`;

test('a large best solution gets out of a worker that stays busy', async () => {
  const plugins = [workspace({ 'plugin.js': PLUGIN }).path('plugin.js')];
  const instance = { name: 'one', sha256: '', source: { text: '0' } };
  const request = {
    problem: 'large',
    encoding: 'plain',
    solver: 'stuck',
    options: {},
    instance,
    task: 'optimise',
    keep: 'first',
  };
  const { outcome, solutions } = await withWorkers(
    { plugins },
    { timeout_ms: 1500, memory_mb: 4096 },
    (pool) => pool.run('', request),
  );
  expect(outcome).toMatchObject({
    status: 'timeout',
    objective: 1,
    message: expect.stringContaining('while solving'),
  });
  expect(solutions.map((solution) => [solution.constructor, solution.length])).toEqual([[Uint8Array, 2e6]]);
});
