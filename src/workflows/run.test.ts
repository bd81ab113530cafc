import { existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { describe, expect, test, vi } from 'vitest';
import which from 'which';
import { allProcesses, hasEnvironmentEntry } from '../core/processes.ts';
import { loadResults } from '../results/folder.ts';
import { workspace } from '../testing/cli.ts';
import { hasMinisat } from '../testing/programs.ts';
import { sweepIn } from '../testing/sweep.ts';
import { configPathFrom } from './run-manifest.ts';

const CONFIG = {
  problem: 'squaro',
  instances: { generate: { size: [3, 5], count: 1 } },
  task: 'count',
  contenders: [{ solver: 'cdcl' }, { encoding: 'corner-dlx', solver: 'dlx', label: '=1+1' }],
  repetitions: 2,
  warmup: 0,
};
const RUN = ['run', 'study.json', '--out', 'out'];
const patiently = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });
test('a sweep writes a whole, portable result folder, and never loses one', async () => {
  const space = workspace({
    'study.json': {
      ...CONFIG,
      solvers: { unused: { command: [process.execPath, `--dir=${process.cwd()}`] } },
    },
  });
  const first = await space.encbench(RUN);
  expect(first).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('direct-cnf/cdcl') });
  expect(readdirSync(space.path('out'))).toEqual(
    expect.arrayContaining([
      'runs.csv',
      'summary.csv',
      'verdicts.csv',
      'manifest.json',
      'report.html',
      'report.md',
      'instances',
    ]),
  );
  expect(readdirSync(space.path('out/charts'))).toEqual(
    expect.arrayContaining(['cactus.vl.json', 'cactus.svg', 'cactus.png']),
  );
  expect(space.csv('out/runs.csv')).toHaveLength(8);
  expect(space.csv('out/runs.csv')[2]).toMatchObject({
    label: "'=1+1",
    status: 'sat',
    io_ms: '',
    message: '',
  });
  expect(space.read('out/manifest.json')).not.toMatch(/["=]\/\w/);
  expect(space.read('out/manifest.json')).not.toContain(`"${hostname()}"`);
  expect(JSON.parse(space.read('out/manifest.json')).config.file).toBe('../study.json');
  const runs = space.read('out/runs.csv');

  const { input } = loadResults(space.path('out')).instances[0];
  expect((await space.encbench(['solve', 'squaro', input], { cwd: space.path('out') })).exitCode).toBe(0);

  rmSync(space.path('out/journal.jsonl'));
  expect((await space.encbench(RUN)).stderr).toContain('All 8 runs are done');
  expect(space.read('out/runs.csv')).toBe(runs);

  await space.encbench([...RUN, '--fresh']);
  const [aside] = readdirSync(space.path('out/set-aside'));
  expect(space.read(`out/set-aside/${aside}/runs.csv`)).toBe(runs);
  expect(space.read('out/runs.csv')).not.toBe(runs);
  const compared = await space.encbench(['compare', 'out', `out/set-aside/${aside}`]);
  expect(compared.stdout).toContain('=1+1');
});

test("refuses to write over someone's files, and --dry-run writes nothing", async () => {
  const space = workspace({ 'study.json': CONFIG, 'out/report.md': 'my notes' });
  expect(await space.encbench(RUN)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('would be overwritten'),
  });
  expect(readdirSync(space.path('out'))).toEqual(['report.md']);
  const { stdout } = await space.encbench(['run', 'study.json', '--dry-run']);
  expect(stdout).toMatch(/= 8 runs.*Worst case: 8 min/s);
  expect(existsSync(space.path('results'))).toBe(false);
});

test('--dry-run counts seeds and retries, and gives a bare slurm.time its unit', async () => {
  const space = workspace();
  await sweepIn(space, { ...CONFIG, repetitions: 1, seeds: 2, slurm: { time: 90 } });
  const journal = space.read('out/journal.jsonl');
  const { stdout } = await space.encbench([
    'run',
    'config.json',
    '--out',
    'out',
    '--dry-run',
    '--retry',
    'sat',
  ]);
  expect(stdout).toMatch(/2 seeds x 1 repetition = 8 runs\n.*Worst case: 8 min.*90 minutes/s);
  expect(space.read('out/journal.jsonl')).toBe(journal);
});

test("a manifest does not name its config by way of the root or the user's name", () => {
  const space = workspace({ 'ada/study.json': '', 'out/.keep': '' });
  const pathFromOut = (config) => configPathFrom(space.path('out'), config);
  expect(pathFromOut(space.path('ada/study.json'))).toBe('../ada/study.json');
  expect(pathFromOut('/study.json')).toBeUndefined();
  vi.stubEnv('USER', 'ada');
  expect(pathFromOut(space.path('ada/study.json'))).toBeUndefined();
  vi.unstubAllEnvs();
});

test.runIf(existsSync('/proc/self'))(
  'a busy folder is refused, and a kill leaves no solver or file behind',
  async () => {
    const config = {
      ...CONFIG,
      contenders: { solver: 'hang' },
      solvers: { hang: { command: ['sh', '-c', 'setsid sleep 99 & touch started; sleep 99'] } },
    };
    const space = workspace({ 'study.json': config });
    const ours = () =>
      allProcesses().filter(({ pid }) => hasEnvironmentEntry(pid, `TEST_OWNER=${space.root}`));
    const sweep = space.encbench(RUN, { env: { TEST_OWNER: space.root } });
    await patiently(() => statSync(space.path('started')));
    expect(await space.encbench(RUN)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('in use by another'),
    });
    expect(ours().length).toBeGreaterThan(4);
    sweep.kill('SIGKILL');
    await patiently(() => expect([...ours(), ...readdirSync(space.path('tmp'))]).toEqual([]));
  },
);

test('a wrong answer is told loudly, and exits 1', async () => {
  const solvers = { liar: { command: ['sh', '-c', 'echo s UNSATISFIABLE; exit 20'] } };
  const space = workspace({ 'study.json': { ...CONFIG, solvers, contenders: { solver: ['cdcl', 'liar'] } } });
  expect(await space.encbench(RUN)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('WRONG: direct-cnf/liar'),
  });
});

test('without MiniSat a sweep says what was left out and how to get it', async () => {
  const space = workspace({ 'study.json': { ...CONFIG, contenders: { solver: ['cdcl', 'minisat'] } } });
  const result = await space.encbench(RUN, { env: { PATH: space.path('tmp') } });
  expect(result).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('apt-get install minisat') });
  expect(result.stderr.match(/is not installed/g)).toHaveLength(1);
  expect(space.csv('out/summary.csv')).toHaveLength(1);
});

describe.runIf(hasMinisat())('without bash and GNU time', () => {
  test('MiniSat still runs, and what cannot be measured is empty and said once', async () => {
    const space = workspace({
      'study.json': { ...CONFIG, task: 'first', contenders: { solver: 'minisat' } },
    });
    mkdirSync(space.path('bin'));
    symlinkSync(which.sync('minisat'), space.path('bin/minisat'));
    const { stderr } = await space.encbench(RUN, { env: { PATH: space.path('bin') } });
    expect(stderr.match(/Without GNU time/g)).toHaveLength(1);
    expect(space.csv('out/runs.csv')[0]).toMatchObject({ status: 'sat', cpu_ms: '', peak_rss_mb: '' });
  });
});
