import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { bruteForceCover, coverKey } from '../../../testing/brute-force.ts';
import { randomCover } from '../../../testing/random-models.ts';
import { collectingSearch } from '../../../testing/search.ts';
import { dlx } from './index.ts';

function solve(model, limit) {
  const search = collectingSearch(limit);
  const effort = dlx.solve(model, search, {});
  const keys = (covers) => covers.map(coverKey).sort();
  return { ...effort, solutions: keys(search.solutions), spurious: keys(search.rejected) };
}

describe.each([
  { colours: true },
  { colours: true, rules: 'validate' },
  { colours: true, rules: 'prune' },
  { rules: 'validate', loop: 'check' },
  { rules: 'validate', loop: 'prune' },
  { rules: 'prune', loop: 'check' },
  { rules: 'prune', loop: 'prune' },
])('on random covers with %o', (kind) => {
  it('finds what brute force finds', () => {
    const random = seededRandom('dlx', JSON.stringify(kind));
    let solvable = 0;
    for (let round = 0; round < 1000; round++) {
      const model = randomCover(random, kind);
      const expected = bruteForceCover(model);
      const { solutions, spurious } = solve(model);
      expect(solutions).toEqual(expected.solutions);
      expect(expected.spurious).toEqual(kind.loop === 'prune' ? expect.arrayContaining(spurious) : spurious);
      if (solutions.length > 0) solvable++;
    }
    expect(solvable).toBeGreaterThan(20);
  });
});
