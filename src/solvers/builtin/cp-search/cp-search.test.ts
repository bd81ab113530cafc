import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { bruteForceCp, decisionKey, meetsSums } from '../../../testing/brute-force.ts';
import { randomCp } from '../../../testing/random-models.ts';
import { collectingSearch } from '../../../testing/search.ts';
import { cpSearch } from './index.ts';

function solve(model, limit) {
  const search = collectingSearch(limit);
  return { ...cpSearch.solve(model, search, {}), solutions: search.solutions, spurious: search.rejected };
}

describe.each([undefined, 'check', 'prune'])('on random models with the loop mode %s', (loop) => {
  it('finds each set of decisions that brute force finds, once', () => {
    const random = seededRandom('cp-search', String(loop));
    let solvable = 0;
    for (let round = 0; round < 1000; round++) {
      const model = randomCp(random, loop);
      const keys = (assignments) => assignments.map((assignment) => decisionKey(model, assignment)).sort();
      const expected = bruteForceCp(model);
      const { solutions, spurious } = solve(model);
      expect(keys(solutions)).toEqual(expected.solutions);
      expect(solutions.every((solution) => meetsSums(model.sums, solution))).toBe(true);
      expect(expected.spurious).toEqual(
        loop === 'prune' ? expect.arrayContaining(keys(spurious)) : keys(spurious),
      );
      if (solutions.length > 0) solvable++;
    }
    expect(solvable).toBeGreaterThan(100);
  });
});
