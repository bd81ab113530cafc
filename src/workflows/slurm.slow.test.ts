import { existsSync, rmSync } from 'node:fs';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import which from 'which';
import { workspace } from '../testing/cli.ts';
import { needs } from '../testing/programs.ts';
import { startSlurm } from '../testing/slurm.ts';

const RUN = ['run', 'study.json', '--slurm', '--out', 'my out'];

/** Task 2 stalls for as long as the file `stall` exists, so that the test can cancel it. */
const PLUGIN = `import { existsSync, writeFileSync } from 'node:fs';
import { defineSolver } from 'encbench';
const here = (name) => new URL(name, import.meta.url);
export default defineSolver({
  name: 'mine', model: 'cnf',
  solve(model, search) {
    if (process.env.SLURM_ARRAY_TASK_ID === '2' && existsSync(here('stall'))) {
      writeFileSync(here('stalled'), process.env.SLURM_JOB_ID);
      for (;;) {}
    }
    search.found(() => new Uint8Array(model.variables + 1));
    return {};
  },
});`;

const CONFIG = {
  problem: 'cnf',
  instances: { inline: [1, 2, 3, 4].map((variables) => `p cnf ${variables} 0`) },
  plugins: ['plugin.js'],
  contenders: { solver: ['cdcl', 'mine'] },
  repetitions: 1,
  slurm: { shards: 2, partition: 'study', time: '5m', memory: '1GB', args: ['--job-name=mine'] },
};

const available =
  process.getuid?.() === 0 &&
  ['slurmctld', 'slurmd', 'munged'].every((name) => which.sync(name, { nothrow: true }));

describe.runIf(needs('Slurm', 'as root, apt-get install slurmctld slurmd slurm-client munge', available))(
  'on a real Slurm',
  () => {
    let slurm = null;
    beforeAll(async () => {
      slurm = await startSlurm();
    });
    afterAll(() => slurm?.stop());

    test('the array has the settings of the config, and a lost task is picked up', async () => {
      const { env } = slurm;
      const space = workspace({ 'study.json': CONFIG, 'plugin.js': PLUGIN, stall: '' });
      const first = space.encbench(RUN, { env: { ...env, SQUEUE_PARTITION: 'main' } });
      await vi.waitFor(
        () => expect(existsSync(space.path('stalled')) && space.read('stalled')).toMatch(/\d/),
        { timeout: 90_000 },
      );
      const { stdout } = await execa('scontrol', ['show', 'job', space.read('stalled')], { env });
      for (const setting of ['Partition=study', 'TimeLimit=00:05:00', 'MinMemoryNode=1G'])
        expect(stdout).toContain(setting);
      await execa('scancel', [`${/ArrayJobId=(\d+)/.exec(stdout)[1]}_2`], { env });
      expect(await first).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('Shard 2 did not finish'),
      });

      rmSync(space.path('stall'));
      expect(await space.encbench(RUN, { env })).toMatchObject({
        exitCode: 0,
        stderr: expect.stringContaining('Submitting 1 of 2'),
      });
      expect(space.csv('my out/runs.csv').map(({ status }) => status)).toEqual(Array(8).fill('sat'));
    });

    test("a refusal is told in Slurm's words", async () => {
      const space = workspace({
        'study.json': { ...CONFIG, slurm: { partition: 'nowhere' } },
        'plugin.js': PLUGIN,
      });
      expect(await space.encbench(RUN, { env: slurm.env })).toMatchObject({
        exitCode: 2,
        stderr: expect.stringMatching(/invalid partition/i),
      });
    });
  },
);
