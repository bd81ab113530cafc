import { InputError, runExperiment, solve } from 'encbench';
import { expect, test } from 'vitest';
import { packageFile } from '../core/package.ts';
import { workspace } from '../testing/cli.ts';

test('solve returns the record and every checked solution', async () => {
  const { record, solutions } = await solve('calendar', '6 Oct', { task: 'count' });
  expect([record.instance, record.checked, solutions.length]).toEqual(['10-06', 7, 7]);
  await expect(solve('calendar', 'september')).rejects.toThrow(InputError);
});

test('on hard 7x7 puzzles pruning beats validating on nodes, and a contender does not beat itself', async () => {
  const pruning = { encoding: 'edge-dlx', solver: 'dlx' };
  const config = {
    problem: 'slitherlink',
    // It takes 30 instances to call two contenders equivalent.
    instances: [
      { files: packageFile('datasets/slitherlink/loopy-7x7.txt') },
      { generate: { size: 7, count: 10 } },
    ],
    task: 'unique',
    contenders: [
      { ...pruning, label: 'A' },
      { ...pruning, label: 'B' },
      { ...pruning, options: { rules: 'validate' } },
    ],
    repetitions: 1,
    questions: [
      { compare: { rules: ['prune', 'validate'] }, metric: 'nodes' },
      { compare: { label: ['A', 'B'] }, metric: 'nodes' },
    ],
  };
  const space = workspace({ 'study.json': config });
  const { records } = await runExperiment(space.path('study.json'), { out: space.path('out') });
  expect(records).toHaveLength(90);
  expect(space.csv('out/verdicts.csv').map(({ verdict }) => verdict)).toEqual([
    'a-better',
    'a-better',
    'equivalent',
  ]);
});
