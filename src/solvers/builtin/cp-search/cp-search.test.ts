import { describe, expect, it } from 'vitest';
import { range } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { CpBuilder } from '../../../models/cp/builder.ts';
import { bruteForceCp, decisionKey, meetsSums } from '../../../testing/brute-force.ts';
import { langford, queens } from '../../../testing/classic-covers.ts';
import { randomCp } from '../../../testing/random-models.ts';
import { collectingSearch } from '../../../testing/search.ts';
import { translate } from '../../../translations/translate.ts';
import { cpSearch } from './index.ts';

const asSums = (cover) => translate(cover, 'cp').model;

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

it('gives the published counts for covers stated as sums, and stops at the limit', () => {
  expect(solve(asSums(queens(8))).solutions).toHaveLength(92);
  expect(solve(asSums(langford(7))).solutions).toHaveLength(52);
  expect(solve(asSums(queens(8)), 2).solutions).toHaveLength(2);
});

it('needs no choice where weights and gaps force everything', () => {
  const model = new CpBuilder();
  const [a, b, c] = range(3).map(() => model.variable());
  model.linear(
    [
      [5, a],
      [2, b],
      [1, -c],
    ],
    { min: 4, max: 6 },
  );
  model.sumIn([a, b, c], [0, 2]);
  const { solutions, nodes } = solve(model.build());
  expect({ values: solutions.map((solution) => [...solution.slice(1)]), nodes }).toEqual({
    values: [[1, 0, 1]],
    nodes: 0,
  });
});

it('solves a model without variables', () => {
  expect(solve(new CpBuilder().build()).solutions).toHaveLength(1);
});

it('goes deeper than the call stack', () => {
  const model = new CpBuilder();
  for (const _ of range(20_000)) model.variable();
  expect(solve(model.build(), 1).nodes).toBe(20_000);
});
