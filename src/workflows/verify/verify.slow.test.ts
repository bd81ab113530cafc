import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { CLI, packageFile } from '../../core/package.ts';
import { shellCommand } from '../../core/shell.ts';
import { workspace } from '../../testing/cli.ts';

function squaroPlugin({ clue = 'cp.exactly(corners, clue)', extra = '', colour = 'values[corner] === 1' }) {
  return `import { CpBuilder, defineEncoding, squaro } from 'encbench';
    export default defineEncoding({
      problem: squaro, name: 'mine', model: 'cp',
      encode({ size, clues }) {
        const cp = new CpBuilder();
        const line = (make) => Array.from({ length: size + 1 }, make);
        const black = line(() => line(() => cp.variable()));
        clues.forEach((row, r) => row.forEach((clue, c) => {
          const corners = [black[r][c], black[r][c + 1], black[r + 1][c], black[r + 1][c + 1]];
          ${clue};
        }));
        ${extra};
        return { model: cp.build(), decode: (values) => black.map((row) => row.map((corner) => ${colour})) };
      },
    });`;
}

const VERIFY = ['verify', 'squaro', '--plugin', 'mine.ts', '--encoding', 'mine'];

test.each(['slitherlink', 'calendar', 'squaro', 'cnf', 'cover'])(
  'the encodings of %s pass',
  async (problem) => {
    const { exitCode, stdout } = await workspace().encbench([
      'verify',
      problem,
      '--count',
      '12',
      '--timeout',
      '20s',
    ]);
    expect(stdout).toMatch(/^12 instances.*ok: \d+ solution sets agree/s);
    expect(stdout).not.toMatch(/not verified|FAILED/);
    expect(exitCode).toBe(0);
  },
);

test('the Sudoku plugin passes', async () => {
  const plugin = packageFile('experiments/sudoku/plugin.ts');
  const { stdout } = await workspace().encbench(['verify', 'sudoku', '--plugin', plugin, '--count', '15']);
  expect(stdout.match(/ ok: /g)).toHaveLength(3);
});

describe('an encoding broken on purpose is caught', () => {
  test.each([
    [
      'a missing constraint',
      { clue: 'cp.atMost(corners, clue)' },
      'gives an extra solution',
      'wrong: the checker refused',
    ],
    ['an extra constraint', { extra: 'cp.clause([-black[0][0]])' }, 'misses a solution', 'mine/'],
    [
      'a wrong decoder',
      { colour: 'values[corner] === 0' },
      'gives an extra solution',
      'wrong: the checker refused',
    ],
    ['a helper that is no auxiliary', { extra: 'cp.variable()' }, 'gives an extra solution', 'found twice'],
  ])('%s', async (_, fault, headline, shown) => {
    const space = workspace({ 'mine.ts': squaroPlugin(fault) });
    const { exitCode, stdout } = await space.encbench(VERIFY);
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining(headline)]);
    const [, command] = /To see it:\n +(.*)/.exec(stdout);
    expect(command, 'shrunk to one cell').toMatch(/^printf '%s\\n' 1 \d /);
    const script = `encbench() { ${shellCommand([process.execPath, CLI])} "$@"; }; ${command}`;
    expect((await execa('sh', ['-c', script], { cwd: space.root, reject: false })).stdout).toContain(shown);
  });
});

describe('an encoding that preserves only satisfiability', () => {
  const verify = (extra) => {
    const plugin = squaroPlugin({ extra }).replace(
      "model: 'cp',",
      "model: 'cp', preserves: 'satisfiability',",
    );
    return workspace({ 'mine.ts': plugin }).encbench([...VERIFY, '--count', '10', '--timeout', '20s']);
  };

  test('may drop solutions', async () => {
    const { exitCode, stdout } = await verify('if (size === 1 && clues[0][0] < 4) cp.clause([-black[0][0]])');
    expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/mine +ok/)]);
  });

  test('may not drop the last', async () => {
    const { exitCode, stdout } = await verify('cp.clause([-black[0][0]]), cp.clause([-black[1][1]])');
    expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/misses a solution: it finds 0 of/)]);
  });
});

test('where brute force is out of reach, the encodings are held against each other', async () => {
  const space = workspace({ 'mine.ts': squaroPlugin({ extra: 'if (size > 11) cp.clause([])' }) });
  space.write('board.plt', (await space.encbench(['generate', 'squaro', '--size', '12'])).stdout);
  const { exitCode, stdout } = await space.encbench([...VERIFY, 'board.plt']);
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/mine\/\S+ misses a solution.*found by \w/s)]);
});

test('what runs out of time is listed as not verified', async () => {
  const space = workspace({ 'mine.ts': squaroPlugin({ extra: 'for (;;) {}' }) });
  const { stdout } = await space.encbench([...VERIFY, '--timeout', '100ms', '--time', '3s']);
  expect(stdout).toMatch(/mine +not verified/);
});

test('a broken solver is blamed, and not the encodings that it runs', async () => {
  const plugin = `import { defineSolver } from 'encbench';
    export default defineSolver({ name: 'lazy', model: 'cnf', solve: () => ({}) });`;
  const { exitCode, stdout } = await workspace({ 'lazy.js': plugin }).encbench([
    'verify',
    'squaro',
    '--plugin',
    'lazy.js',
    '--count',
    '8',
  ]);
  expect([exitCode, stdout.match(/ ok: /g).length]).toEqual([1, 3]);
  expect(stdout).toContain('the solver lazy FAILED');
});
