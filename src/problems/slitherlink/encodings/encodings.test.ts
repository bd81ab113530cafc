import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packageFile } from '../../../core/package.ts';
import { cdcl } from '../../../solvers/builtin/cdcl/index.ts';
import { cpSearch } from '../../../solvers/builtin/cp-search/index.ts';
import { dlx } from '../../../solvers/builtin/dlx/index.ts';
import { minisat } from '../../../solvers/external/dimacs-solvers.ts';
import { expectCounts } from '../../../testing/cases/loop-counts.ts';
import { hasMinisat } from '../../../testing/programs.ts';
import { checkedSet, fixtureTable, instanceIn, instancesIn, settingsOf } from '../../../testing/puzzles.ts';
import { solveWith } from '../../../testing/solve.ts';
import { slitherlink, slitherlinkEncodings } from '../index.ts';

const EDGE_CASES = fixtureTable('slitherlink-edge-cases');
const SPURIOUS_7X7 = fixtureTable('slitherlink-spurious-7x7');
const withMinisat = hasMinisat();
const named = (name) => slitherlinkEncodings.find((encoding) => encoding.name === name);

const upTo = (candidates, rows) => rows.filter((row) => row.solutions + row.spurious <= candidates);

describe.each(slitherlinkEncodings)('$name', (encoding) => {
  const own = encoding.model === 'cover' ? dlx : cpSearch;

  it.each(settingsOf(encoding.options))('counts the edge cases with %j', async (options) => {
    for (const solver of [own, cdcl]) await expectCounts(encoding, solver, options, upTo(400, EDGE_CASES));
  });

  it.runIf(withMinisat).each(['check', 'prune'])('counts on MiniSat with loop=%s', async (loop) => {
    await expectCounts(encoding, minisat, { loop }, upTo(2, [...EDGE_CASES, SPURIOUS_7X7[0]]));
  });

  it('follows given edges', async () => {
    // Of the 13 loops on a 2x2 board, 3 use the top left edge and avoid the top right one.
    const puzzle = instanceIn(slitherlink, '#\n2 2\n\n..\n..\n\n-x\n..\n..\n\n...\n...');
    const { solutions } = await solveWith(encoding, own, puzzle);
    expect(solutions).toHaveLength(3);
    expect(checkedSet(slitherlink, puzzle, solutions)).toEqual(
      checkedSet(slitherlink, puzzle, slitherlink.bruteForce(puzzle)),
    );
  });
});

describe('options', () => {
  const puzzle = instanceIn(slitherlink, SPURIOUS_7X7[1].puzzle);

  it.each(['edge-dlx', 'vertex-dlx', 'cell-colouring'])(
    'pruning saves %s nodes and spurious candidates',
    async (name) => {
      const run = (options) => solveWith(named(name), dlx, puzzle, { options });
      const [pruned, validated, checked] = [
        await run({}),
        await run({ rules: 'validate' }),
        await run({ loop: 'check' }),
      ];
      expect(pruned.effort.nodes).toBeLessThan(validated.effort.nodes);
      expect(pruned.spurious.length).toBeLessThan(checked.spurious.length);
    },
  );

  it.each([
    ['edge-dlx', 49, 84],
    ['vertex-dlx', 64, 112],
  ])('%s agrees by two secondary items or one primary item for each shared edge', (name, sites, shared) => {
    const itemCounts = (agreement) => {
      const { items } = named(name).encode(puzzle, { agreement }).model;
      return [true, false].map((primary) => items.filter((item) => item.primary === primary).length);
    };
    expect(itemCounts('secondary')).toEqual([sites, 2 * shared]);
    expect(itemCounts('primary')).toEqual([sites + shared, 0]);
  });
});

it.each([7, 10, 15, 20, 30])('the shipped puzzles of size %i have one solution each', async (size) => {
  const text = readFileSync(packageFile(`datasets/slitherlink/loopy-${size}x${size}.txt`), 'utf8');
  const puzzles = instancesIn(slitherlink, text);
  expect(`${puzzles.map(slitherlink.write).join('\n')}\n`).toBe(text);
  for (const puzzle of puzzles) {
    const { solutions } = await solveWith(named('cp'), cdcl, puzzle, { task: 'unique' });
    expect(checkedSet(slitherlink, puzzle, solutions)).toHaveLength(1);
  }
});
