import { describe, expect, it } from 'vitest';
import { cdcl } from '../../../solvers/builtin/cdcl/index.ts';
import { cpSearch } from '../../../solvers/builtin/cp-search/index.ts';
import { dlx } from '../../../solvers/builtin/dlx/index.ts';
import { expectCounts } from '../../../testing/cases/loop-counts.ts';
import { fixtureTable, instanceIn } from '../../../testing/puzzles.ts';
import { solveWith } from '../../../testing/solve.ts';
import { slitherlink, slitherlinkEncodings } from '../index.ts';

const SPURIOUS_7X7 = fixtureTable('slitherlink-spurious-7x7');

describe.each(slitherlinkEncodings)('$name', (encoding) => {
  const own = encoding.model === 'cover' ? dlx : cpSearch;

  it('counts the 9,349 loops of an empty 4x4 board, and the spurious candidates', async () => {
    const { solutions, spurious } = await solveWith(encoding, own, instanceIn(slitherlink, '4x4t0:p'), {
      options: { loop: 'check' },
    });
    expect([solutions.length, spurious.length]).toEqual([9349, 14509]);
  });

  it('counts the spurious candidates of hard 7x7 puzzles', async () => {
    await expectCounts(encoding, own, { loop: 'check' }, SPURIOUS_7X7);
    await expectCounts(encoding, cdcl, { loop: 'check' }, SPURIOUS_7X7.slice(0, 5));
  });
});
