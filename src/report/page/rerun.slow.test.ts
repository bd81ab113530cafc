import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ownViewOf } from '../../analysis/views/view.ts';
import { CLI, packageFile } from '../../core/package.ts';
import { loadResults } from '../../results/folder.ts';
import { workspace } from '../../testing/cli.ts';
import { needs } from '../../testing/programs.ts';
import { pageDataOf } from './data.ts';
import { rerunCommand } from './rerun.ts';

/** The page's command for the last run of a sweep must do the same search again. */
async function expectRerun(here, ...flags) {
  const out = here.path('my results/first');
  await here.encbench(['run', 'study/experiment.yaml', '--out', out, ...flags], { reject: true });
  const results = loadResults(out);
  const { folders, keepsakes } = pageDataOf(ownViewOf(results)).data;
  const { instance, label, shuffle, seed, status, variables, nodes, propagations } = results.records.at(-1);
  const { holdings } = keepsakes.find(({ name }) => name === instance);
  const command = rerunCommand(folders, holdings, label, { shuffle, seed: seed ?? 0 });
  expect(command).toContain(`--memory ${results.manifest.config.limits.memory_mb}MB`);
  const script = `encbench() { '${process.execPath}' '${CLI}' "$@"; }; ${command} --json`;
  const { stdout } = await execa('sh', ['-c', script], { cwd: out });
  expect(['sat', 'unsat', 'optimal']).toContain(status);
  expect(JSON.parse(stdout)).toMatchObject({ status, variables, nodes, propagations });
}

async function initialised(...flags) {
  const here = workspace();
  await here.encbench(['init', 'study', ...flags]);
  const small = here
    .read('study/experiment.yaml')
    .replace(/size: \[.*\d/, 'size: 6')
    .replace('5..8', '4..5');
  here.write('study/experiment.yaml', `${small}repetitions: 1\n`);
  return here;
}

test('a run of the study from init is repeated', async () => expectRerun(await initialised()));

test.runIf(needs('python3', 'apt-get install python3'))('so is one from init --script', async () =>
  expectRerun(await initialised('--script')),
);

test.each([
  ['shuffles and seeds', 'problem: slitherlink, instances: { generate: { size: 7 } }, task: unique'],
  ['parameters', 'problem: colouring, instances: { generate: { size: 20 }, with: { colours: 4..5 } }'],
  ['an objective', 'problem: jobshop, instances: { generate: { size: 3 } }, task: optimise'],
])('so is one with %s', async (_, settings) => {
  const config = `{ ${settings}, contenders: { solver: cdcl }, shuffles: 1, seeds: 2, seed: 7, repetitions: 1,
    limits: { memory: 1GB } }`;
  await expectRerun(workspace({ 'study/experiment.yaml': config }));
});

test('so is one whose plugin and instances were named on the command line', async () => {
  const here = workspace({
    'study/experiment.yaml': `{ problem: squaro, instances: { generate: { size: 3 } }, repetitions: 1,
      contenders: { encoding: my-encoding, solver: cdcl } }`,
    'lib/mine.ts': readFileSync(packageFile('templates/my-encoding.ts'), 'utf8'),
  });
  here.write('other set/board.txt', (await here.encbench(['generate', 'squaro', '--size', '5'])).stdout);
  await expectRerun(here, '--plugin', 'lib/mine.ts', '--instances', 'other set');
});
