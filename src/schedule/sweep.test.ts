import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { workspace } from '../testing/cli.ts';
import { sweepIn, TWO_PUZZLES } from '../testing/sweep.ts';

/** A solver that logs its process, waits for `wait` ms, and holds 100 MB for each variable beyond the first. */
const SPY = `import { appendFileSync } from 'node:fs';
import { defineSolver } from 'encbench';
export default defineSolver({
  name: 'spy', model: 'cnf',
  options: { wait: { type: 'integer', min: 0, max: 5000, default: 0, help: '' } },
  async solve(model, search, { wait }) {
    appendFileSync(new URL('calls', import.meta.url), process.pid + ' ' + wait + '\\n');
    await new Promise((resolve) => setTimeout(resolve, wait));
    const held = new Uint8Array(1e8 * (model.variables - 1)).fill(1);
    search.found(() => new Uint8Array(model.variables + 1));
    return { nodes: held.length };
  },
});`;

async function spyOn(config, jobs = 1) {
  const space = workspace({ 'spy.js': SPY });
  const inline = ['p cnf 1 0', 'p cnf 1 1\n-1 0', 'p cnf 1 2\n-1 0 -1 0'];
  const result = await sweepIn(
    space,
    { problem: 'cnf', instances: { inline }, plugins: 'spy.js', ...config },
    jobs,
  );
  return {
    ...result,
    calls: space
      .read('calls')
      .trim()
      .split('\n')
      .map((line) => line.split(' ')),
  };
}

const spies = (...waits) => ({ solver: 'spy', options: { wait: waits } });

describe('fairness', () => {
  test.each([1, 2])('contenders never share a process, with %i jobs', async (jobs) => {
    const { calls, records } = await spyOn({ contenders: spies(0, 1), repetitions: 2 }, jobs);
    expect(records.map(({ status }) => status)).toEqual(Array(12).fill('sat'));
    expect(new Set(calls.map(String)).size).toBe(new Set(calls.map(([pid]) => pid)).size);
  });

  test('isolation: run gives each run a process of its own', async () => {
    const { calls } = await spyOn({ contenders: spies(0), isolation: 'run', warmup: 1 });
    expect([calls.length, new Set(calls.map(([pid]) => pid)).size]).toEqual([3, 3]);
  });

  test('a fast contender is warmed up on each instance, and a slow one once', async () => {
    const { calls } = await spyOn({ contenders: spies(0, 550), warmup: 1 });
    expect(['0', '550'].map((wait) => calls.filter((call) => call[1] === wait).length)).toEqual([6, 4]);
  });

  test('a run that timed out is not repeated, not even after a warm-up', async () => {
    const config = { instances: { inline: 'p cnf 1 0' }, contenders: spies(5000), limits: { timeout: '1s' } };
    const { calls, records } = await spyOn({ ...config, warmup: 2, repetitions: 3 });
    expect(calls).toHaveLength(1);
    expect(records).toMatchObject([{ status: 'timeout', variables: 1, nodes: null }]);
  });

  test.runIf(existsSync('/proc/self'))("a run's peak memory is not inherited by the next", async () => {
    const { records } = await spyOn({
      instances: { inline: ['p cnf 4 0', 'p cnf 1 0'] },
      contenders: spies(0),
      repetitions: 2,
    });
    const [large, small] = [records.slice(0, 2), records.slice(2)];
    for (const record of large) expect(record.peak_rss_mb - record.baseline_rss_mb).toBeGreaterThan(250);
    for (const record of small) expect(record.peak_rss_mb).toBeLessThan(large[0].peak_rss_mb - 150);
  });

  test('the seed fixes the order and the search counters, and shuffles change the search', async () => {
    const config = {
      instances: { generate: { size: 6, count: 3 } },
      task: 'unique',
      contenders: [{ encoding: 'edge-dlx', solver: 'dlx' }, { solver: 'cdcl' }],
      shuffles: 2,
    };
    const [a, b] = [await sweepIn(workspace(), config), await sweepIn(workspace(), config)];
    const order = ({ ran }) =>
      ran.map(({ instance, contender, shuffle }) => `${instance.sha256} ${contender.solver} ${shuffle}`);
    const counters = ({ records }) =>
      records.map(({ nodes, propagations, solutions }) => [nodes, propagations, solutions]);
    expect(order(a)).toEqual(order(b));
    expect(counters(a)).toEqual(counters(b));
    expect(a.records.every(({ solutions }) => solutions === 1)).toBe(true);
    expect(new Set(counters(a).map(String)).size).toBeGreaterThan(12);
    const switches = a.ran.filter((run, index) => index > 0 && run.contender !== a.ran[index - 1].contender);
    expect(switches.length).toBeGreaterThan(3);
  });
});

describe('the journal', () => {
  const contenders = { solver: 'cdcl' };

  test('a grown config runs only what is new, and a renamed one nothing', async () => {
    const space = workspace();
    expect((await sweepIn(space, { contenders })).ran).toHaveLength(2);
    expect((await sweepIn(space, { contenders: { ...contenders, label: 'Renamed' } })).ran).toHaveLength(0);
    const grown = await sweepIn(space, {
      contenders,
      instances: { inline: ['2x2t0:d', ...TWO_PUZZLES] },
      repetitions: 2,
    });
    expect([grown.ran.length, grown.records.length]).toEqual([4, 6]);
  });

  test('a changed instance or limit reuses nothing stale', async () => {
    const space = workspace({ 'board.txt': '3x2t0:33c0' });
    const config = { contenders, instances: { files: 'board.txt' } };
    await sweepIn(space, config);
    space.write('board.txt', '1x1t0:0');
    expect((await sweepIn(space, config)).records).toMatchObject([{ status: 'unsat' }]);
    expect((await sweepIn(space, { ...config, limits: { timeout: '9s' } })).ran).toHaveLength(1);
  });

  test("a changed solver script, or a change to a plugin's import, reruns just that contender", async () => {
    const unsat = 'echo "s UNSATISFIABLE"; exit 20';
    const space = workspace({
      'fake.sh': unsat,
      'plugin.ts': `export { default } from '../runner/spy.js';`,
      'spy.js': SPY,
    });
    const config = {
      problem: 'cnf',
      instances: { inline: 'p cnf 1 0' },
      plugins: 'plugin.ts',
      solvers: { fake: { command: ['sh', 'fake.sh'] } },
      contenders: { solver: ['cdcl', 'spy', 'fake'] },
    };
    const rerun = async () => (await sweepIn(space, config)).ran.map(({ contender }) => contender.solver);
    expect(await rerun()).toHaveLength(3);
    space.write('fake.sh', `${unsat}\n`);
    expect(await rerun()).toEqual(['fake']);
    space.write('spy.js', `${SPY}\n`);
    expect(await rerun()).toEqual(['spy']);
  });

  test('a line torn by a kill costs only its own run', async () => {
    const space = workspace();
    await sweepIn(space, { contenders });
    space.write('out/journal.jsonl', space.read('out/journal.jsonl').slice(0, -30));
    expect((await sweepIn(space, { contenders })).ran).toHaveLength(1);
    expect((await sweepIn(space, { contenders })).ran).toHaveLength(0);
  });
});

test('a plugin that is edited during a sweep stops it, and no record comes of the new code', async () => {
  const space = workspace({
    'spy.js': SPY.replace("'calls'", "'spy.js'").replace("process.pid + ' '", "'// '"),
  });
  const config = {
    problem: 'cnf',
    instances: { inline: 'p cnf 1 0' },
    plugins: 'spy.js',
    contenders: spies(0),
  };
  await expect(sweepIn(space, config)).rejects.toThrow('changed during the sweep');
  expect(space.read('out/journal.jsonl')).toBe('');
});

test("a solver's own log is not part of its fingerprint, and a script inside an argument is", async () => {
  const script = 'echo >> "$1"; echo "s UNSATISFIABLE"; exit 20';
  const space = workspace({ 'fake.sh': script });
  const solvers = { fake: { command: ['sh', '-c', 'sh fake.sh calls.log {cnf}'] } };
  const rerun = async () => (await sweepIn(space, { solvers, contenders: { solver: 'fake' } })).ran.length;
  expect([await rerun(), await rerun()]).toEqual([2, 0]);
  space.write('fake.sh', `${script}\n`);
  expect(await rerun()).toBe(2);
});

test("a counter that is no number costs the solver's own run", async () => {
  const space = workspace({ 'spy.js': SPY.replace('held.length', '10n') });
  const config = {
    problem: 'cnf',
    instances: { inline: 'p cnf 1 0' },
    plugins: 'spy.js',
    contenders: spies(0),
  };
  expect((await sweepIn(space, config)).records).toMatchObject([
    { status: 'error', message: expect.stringContaining('nodes: 10n') },
  ]);
});
