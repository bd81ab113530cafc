import { expect, test } from 'vitest';
import { workspace } from '../../testing/cli.ts';

/** Colours the graph in $1 with $2 colours and $3 more, which is right only for 0. */
const COLOUR = `awk -v k=$(($2 + $3)) '
  $1 == "p" { print "p cnf", $3 * k, $3 + $4 * k; for (v = 0; v < $3; v++) { for (c = 1; c <= k; c++) printf "%d ", v * k + c; print 0 } }
  $1 == "e" { for (c = 1; c <= k; c++) print -($2 - 1) * k - c, -($3 - 1) * k - c, 0 }' "$1"`;

const verify = (config, ...flags) =>
  workspace({
    'colour.sh': COLOUR,
    'triangle.col': 'p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n',
    'study.json': { contenders: { encoding: 'mine', solver: 'cdcl' }, ...config },
  }).encbench(['verify', 'study.json', '--timeout', '20s', ...flags]);

const script = (...more) => ({
  mine: {
    command: ['sh', 'colour.sh', '{instance}', '{colours}', '{more}'],
    options: { more },
    preserves: 'satisfiability',
  },
});

test('a limit that suits only large instances is varied, on the kind of instance that the config has', async () => {
  const config = { problem: 'colouring', instances: { files: 'triangle.col', with: { colours: 6 } } };
  const right = await verify({ ...config, encodings: script(0) }, '--count', '30');
  expect(right.stdout).toMatch(/^30 instances: [1-9]\d* unsolvable.* mine +ok: 30 answers agree/s);
  const wrong = await verify({ ...config, encodings: script(1) }, '--count', '30');
  expect(wrong.stdout).toContain('it answers sat, and the right answer is unsat');
  expect(wrong.exitCode).toBe(1);
});

test('without a problem, a disagreement names both sides, and one kind of answer is a blind spot', async () => {
  const study = (colours) => ({
    instances: { files: 'triangle.col', with: { colours } },
    encodings: script(0, 1),
  });
  const { stdout } = await verify(study(2));
  expect(stdout).toContain('more=0 disagrees: it answers unsat, and mine/cdcl more=1 answers sat. Either');
  expect(stdout.match(/encbench solve/g)).toHaveLength(2);
  const blind = await verify(study([3, 4, 5]), '--count', '2');
  expect(blind.stdout).toMatch(
    /^2 instances: 0 unsolvable, 2 solvable.*Warning: every instance was solvable/s,
  );
});
