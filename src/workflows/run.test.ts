import { existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import which from 'which';
import { CLI } from '../core/package.ts';
import { allProcesses, hasEnvironmentEntry } from '../core/processes.ts';
import { seededRandom } from '../core/random.ts';
import { loadResults } from '../results/folder.ts';
import { workspace } from '../testing/cli.ts';
import { hasMinisat } from '../testing/programs.ts';

const CONFIG = {
  problem: 'squaro',
  instances: { generate: { size: [3, 5], count: 3 } },
  task: 'count',
  contenders: [{ solver: 'cdcl' }, { encoding: 'corner-dlx', solver: 'dlx', label: '=1+1' }],
  repetitions: 2,
};
const RUN = ['run', 'study.json', '--out', 'out'];
const patiently = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });
const journalLines = (space) =>
  existsSync(space.path('out/journal.jsonl')) ? space.read('out/journal.jsonl').split('\n').length - 1 : 0;

/** What must be the same however often a sweep was interrupted or split. */
const essence = (folder) =>
  loadResults(folder).records.map(({ instance, label, repetition, status, solutions, nodes }) => [
    instance,
    label,
    repetition,
    status,
    solutions,
    nodes,
  ]);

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
  expect(space.csv('out/runs.csv')).toHaveLength(24);
  expect(space.csv('out/runs.csv')[2]).toMatchObject({
    label: "'=1+1",
    status: 'sat',
    io_ms: '',
    message: '',
  });
  expect(space.read('out/manifest.json')).not.toMatch(/["=]\/\w/);
  expect(space.read('out/manifest.json')).not.toContain(`"${hostname()}"`);
  const runs = space.read('out/runs.csv');

  const { input } = loadResults(space.path('out')).instances[0];
  expect((await space.encbench(['solve', 'squaro', input], { cwd: space.path('out') })).exitCode).toBe(0);

  rmSync(space.path('out/journal.jsonl'));
  expect((await space.encbench(RUN)).stderr).toContain('All 24 runs are done');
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
  expect(stdout).toMatch(/= 24 runs.*Worst case: 24 min/s);
  expect(existsSync(space.path('results'))).toBe(false);
});

test('a sweep killed at random points ends with the records of an undisturbed one', async () => {
  const config = { ...CONFIG, instances: { generate: { size: 25, count: 250 } } };
  const space = workspace({ 'study.json': config });
  const random = seededRandom('kills');
  for (const signal of ['SIGKILL', 'SIGINT', 'SIGKILL', 'SIGTERM', 'SIGKILL']) {
    const target = journalLines(space) + random.integer(1, 40);
    const sweep = space.encbench(RUN);
    await patiently(() => expect(journalLines(space)).toBeGreaterThanOrEqual(target));
    // Without a terminal a hang-up is ignored, as nohup asks, so only the second signal counts.
    process.kill(sweep.pid, 'SIGHUP');
    await patiently(() => expect(journalLines(space)).toBeGreaterThanOrEqual(target + 20));
    sweep.kill(signal);
    expect((await sweep).exitCode).toBe(signal === 'SIGKILL' ? undefined : 130);
    await patiently(() => expect(readdirSync(space.path('tmp'))).toEqual([]));
  }
  expect((await space.encbench(['report', 'out'])).exitCode).toBe(0);
  expect(space.csv('out/runs.csv')).toHaveLength(journalLines(space));

  await Promise.all([space.encbench(RUN), space.encbench(['run', 'study.json', '--out', 'undisturbed'])]);
  expect(journalLines(space)).toBe(1000);
  expect(essence(space.path('out'))).toEqual(essence(space.path('undisturbed')));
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

test('shards split by instance, and merge to the whole', async () => {
  const space = workspace({ 'study.json': CONFIG, 'other.json': { ...CONFIG, task: 'first' } });
  const run = (config, out, ...flags) => space.encbench(['run', config, '--out', out, ...flags]);
  await Promise.all([run('study.json', 'a', '--shard', '1/2'), run('study.json', 'b', '--shard', '2/2')]);
  await Promise.all([
    run('study.json', 'whole', '--jobs', '2'),
    run('other.json', 'other', '--shard', '2/2'),
  ]);
  expect(loadResults(space.path('a')).manifest.instances.map(({ index }) => index)).toEqual([0, 2, 4]);

  expect((await space.encbench(['merge', 'b', '--out', 'out'])).stderr).toContain('missing shard 1 of 2');
  expect((await space.encbench(['merge', 'b', 'a', '--out', 'out'])).exitCode).toBe(0);
  expect(essence(space.path('out'))).toEqual(essence(space.path('whole')));
  expect(readdirSync(space.path('out/instances'))).toHaveLength(6);
  expect((await space.encbench(RUN)).stderr).toContain('All 24 runs are done');
  expect((await space.encbench(['merge', 'other', '--out', 'out'])).stderr).toContain(
    'out: is not the same experiment',
  );
  await run('study.json', 'third', '--shard', '1/3');
  expect((await space.encbench(['merge', 'a', 'third', '--out', 'uneven'])).stderr).toContain(
    'missing shard 2 of 2',
  );
  space.write('study.json', { ...CONFIG, instances: { generate: { size: 3, count: 2 } } });
  await run('study.json', 'shrunk', '--shard', '2/2');
  expect((await space.encbench(['merge', 'a', 'shrunk', '--out', 'mixed'])).stderr).toContain(
    'differ in instances',
  );
  const mixed = await space.encbench(['merge', 'a', 'other', '--out', 'mixed']);
  expect(mixed).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('they differ in name, task') });
});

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

const HIDE_PROC = 'mount -t tmpfs none /proc';
const unshared = (script, args, cwd) =>
  execa('unshare', ['-rm', 'sh', '-c', script, 'sh', process.execPath, ...args], { cwd, reject: false });
const canMount = !(await unshared(HIDE_PROC, [])).failed;
// Some builds of Node, such as conda's, find their own libraries through /proc.
const nodeStartsWithoutProc = !(await unshared(`${HIDE_PROC} && "$@"`, ['--version'])).failed;

describe.runIf(canMount)('in a mount namespace of its own', () => {
  const inNamespace = (space, script) => unshared(script, [CLI, ...RUN], space.root);

  test.runIf(nodeStartsWithoutProc)('without /proc a sweep runs, and leaves memory empty', async () => {
    const space = workspace({ 'study.json': CONFIG });
    const { stderr, exitCode } = await inNamespace(space, `${HIDE_PROC} && "$@"`);
    expect([exitCode, stderr.match(/Without Linux's \/proc/g).length]).toEqual([0, 1]);
    expect(space.csv('out/runs.csv')[0]).toMatchObject({
      status: 'sat',
      peak_rss_mb: '',
      baseline_rss_mb: '',
    });
  });

  test('after a full disk the same command resumes', async () => {
    const config = {
      problem: 'slitherlink',
      instances: { inline: '2x2t0:d' },
      contenders: { solver: 'cdcl' },
      repetitions: 400,
    };
    const space = workspace({ 'study.json': config });
    const script = `mkdir out && mount -t tmpfs -o size=64k none out
      "$@"; mount -o remount,size=50m out; "$@" && cp -r out copy`;
    const { stderr } = await inNamespace(space, script);
    expect(stderr).toMatch(/the disk is full.*Resuming: \d+ runs are done/s);
    expect(space.csv('copy/runs.csv').map(({ repetition }) => Number(repetition))).toEqual(
      Array.from({ length: 400 }, (_, index) => index + 1),
    );
  });
});
