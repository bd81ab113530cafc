import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { descendantsOf } from '../core/processes.ts';
import { loadResults } from '../results/folder.ts';
import { PauseWatch } from '../supervision/pauses.ts';
import { workspace } from '../testing/cli.ts';
import { SPY, sweepIn, trivialFormulas } from '../testing/sweep.ts';

const ANSWER = '#!/bin/sh\necho "s SATISFIABLE"; echo "v -1 0"; exit 10\n';
const CONFIG = {
  problem: 'cnf',
  instances: { inline: trivialFormulas(2) },
  solvers: { fake: { command: ['./fake'] } },
  contenders: { solver: 'fake' },
  repetitions: 5,
};

test.each([
  [
    'the solver is rebuilt',
    (space) => space.write('fake', `${ANSWER}# new`),
    /fake: changed during the sweep/,
  ],
  ['the solver vanishes', (space) => rmSync(space.path('fake')), /fake.* vanished/],
  [
    'the temporary folder vanishes',
    (space) => rmSync(space.path(`tmp/${readdirSync(space.path('tmp'))[0]}`), { recursive: true }),
    /temporary folder.* vanished/,
  ],
])('if %s, the sweep stops and makes no record of it', async (_, interfere, cause) => {
  const space = workspace({ fake: ANSWER });
  chmodSync(space.path('fake'), 0o755);
  vi.stubEnv('TMPDIR', space.path('tmp'));
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(sweepIn(space, CONFIG, { onRun: (count) => count === 1 && interfere(space) })).rejects.toThrow(
    cause,
  );
  expect(loadResults(space.path('out')).records).toMatchObject([{ status: 'sat' }]);
});

test('if the result folder is deleted, the sweep stops at once', async () => {
  const space = workspace();
  const onRun = vi.fn(() => rmSync(space.path('out'), { recursive: true }));
  await expect(sweepIn(space, { contenders: { solver: 'cdcl' }, repetitions: 5 }, { onRun })).rejects.toThrow(
    /result folder .* was deleted/,
  );
  expect(onRun).toHaveBeenCalledOnce();
});

test('the other jobs of a sweep that stops leave no record of being killed', async () => {
  const space = workspace({ 'spy.js': SPY });
  const config = {
    ...CONFIG,
    solvers: {},
    plugins: 'spy.js',
    contenders: { solver: 'spy', options: { wait: [0, 5000] } },
  };
  const onRun = () => space.write('spy.js', `${SPY}\n`);
  await expect(sweepIn(space, config, { jobs: 3, onRun })).rejects.toThrow('changed during the sweep');
  await delay(300);
  expect(loadResults(space.path('out')).records).toMatchObject([{ status: 'sat' }]);
});

test.runIf(existsSync('/proc/self'))(
  'a run that was suspended is run again, and the sweep says so',
  async () => {
    const contenders = { solver: 'spy', options: { wait: 400 } };
    const config = { problem: 'cnf', instances: { inline: 'p cnf 1 0' }, plugins: 'spy.js', contenders };
    const space = workspace({
      'spy.js': SPY,
      'study.json': { ...config, repetitions: 1, warmup: 0, limits: { timeout: 1 } },
    });
    const sweep = space.encbench(['run', 'study.json', '--out', 'out']);
    await vi.waitFor(() => space.read('calls'), { timeout: 60_000, interval: 5 });
    const processes = [sweep.pid, ...descendantsOf(sweep.pid)];
    for (const pid of processes) process.kill(pid, 'SIGSTOP');
    await delay(1100);
    for (const pid of processes) process.kill(pid, 'SIGCONT');
    expect((await sweep).stderr).toMatch(/suspended for [\d.]+ s, so the run that this hit is run again/);
    expect(space.csv('out/runs.csv')).toMatchObject([{ status: 'sat' }]);
  },
);

test('a jump of the clock, as after a sleep, is a pause, but being busy is none', async () => {
  const onRepeat = vi.fn();
  const pauses = new PauseWatch(onRepeat);
  vi.useFakeTimers({ toFake: ['Date'] });
  const cpu = vi.spyOn(process, 'cpuUsage').mockReturnValue(process.cpuUsage());
  onTestFinished(() => {
    pauses.close();
    vi.useRealTimers();
    cpu.mockRestore();
  });
  const sleep = async () => vi.setSystemTime(Date.now() + 5000);
  await pauses.undisturbed(async () => {
    await sleep();
    cpu.mockReturnValue({ ...process.cpuUsage(), user: process.cpuUsage().user + 5e6 });
  });
  expect(onRepeat).not.toHaveBeenCalled();
  await pauses.undisturbed(vi.fn().mockImplementationOnce(sleep));
  expect(onRepeat).toHaveBeenCalledOnce();
  await expect(pauses.undisturbed(sleep)).rejects.toThrow('suspended during 5 tries');
});
