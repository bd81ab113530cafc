// Against stand-ins for Slurm's commands, for what one real node cannot show.
import { chmodSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workspace } from '../testing/cli.ts';
import { sweepIn, trivialFormulas } from '../testing/sweep.ts';

const answer = (comment) => `. ./answer # ${comment}`;
const SAT = 'echo "s SATISFIABLE"; echo "v -1 0"; exit 10';
const CONFIG = {
  problem: 'cnf',
  instances: { inline: trivialFormulas(1) },
  solvers: { mine: { command: ['mine'] } },
  contenders: { solver: 'mine' },
  slurm: { args: ['--clusters=far'] },
};

/** Job 77 runs on the cluster "far", once squeue has shown it as queued. The node's programs are in `node`. */
function cluster(scripts = {}) {
  const space = workspace({ answer: SAT, 'node/empty': '' });
  const all = {
    'bin/sbatch': `cat > ${space.path('task')}; echo "77;far"`,
    'bin/squeue': `cd ${space.root}; echo "CLUSTER: far"
      case "$SQUEUE_PARTITION$*" in --*--clusters=far*--jobs=77*) ;; *) exit 0;; esac
      [ -e task ] || { echo "slurm_load_jobs error: Invalid job id specified" >&2; exit 1; }
      mv task running; echo 77; PATH=$PWD/node:$PATH SLURM_ARRAY_TASK_ID=1 sh running > log 2>&1; true`,
    'bin/scontrol': 'echo "MaxArraySize            = 3"',
    'bin/mine': answer('here'),
    ...scripts,
  };
  for (const [name, script] of Object.entries(all)) {
    space.write(name, `#!/bin/sh\n${script}\n`);
    chmodSync(space.path(name), 0o755);
  }
  vi.stubEnv('PATH', `${space.path('bin')}:${process.env.PATH}`);
  vi.stubEnv('SQUEUE_PARTITION', 'elsewhere');
  onTestFinished(() => void vi.unstubAllEnvs());
  return space;
}

test('an array on another cluster is followed by its id, and --retry reaches its tasks', async () => {
  const space = cluster();
  space.write('answer', 'exit 3');
  expect((await sweepIn(space, CONFIG, { slurm: true })).records).toMatchObject([{ status: 'error' }]);
  space.write('answer', SAT);
  expect(await sweepIn(space, CONFIG, { slurm: true, retry: ['error'] })).toMatchObject({
    records: [{ status: 'sat' }],
    manifest: { state: 'finished' },
  });
});

test('another build on the node is named, and --keep-stale uses its runs', async () => {
  const space = cluster({ 'node/mine': answer('there') });
  const { news, records } = await sweepIn(space, CONFIG, { slurm: true });
  expect([records, news.at(-1)]).toEqual([[], expect.stringContaining('a node with another build of mine')]);
  const kept = await sweepIn(space, CONFIG, { slurm: true, keepStale: true });
  expect([kept.records.length, kept.manifest.kept_stale.length]).toEqual([1, 1]);
  expect(kept.news.join()).not.toContain('Submitting');
});

test('an array that is still queued is not doubled', async () => {
  const space = cluster();
  space.write('task', '');
  space.write('out/shards/job.json', JSON.stringify({ id: '77', cluster: 'far' }));
  await expect(sweepIn(space, CONFIG, { slurm: true })).rejects.toThrow('scancel --clusters=far 77');
});

test('more shards than an array holds are refused with the setting to change', async () => {
  const config = { ...CONFIG, instances: { inline: trivialFormulas(5) }, slurm: { shards: 3 } };
  await expect(sweepIn(cluster(), config, { slurm: true })).rejects.toThrow(/slurm.shards is 3.*at most 2/);
});
