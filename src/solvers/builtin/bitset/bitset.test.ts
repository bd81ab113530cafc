import { describe, expect, it } from 'vitest';
import { Unsupported } from '../../../core/errors.ts';
import { range } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { CoverBuilder } from '../../../models/cover/builder.ts';
import { bruteForceCover, coverKey } from '../../../testing/brute-force.ts';
import { langford, pentominoes, queens } from '../../../testing/classic-covers.ts';
import {
  coverSolverContract,
  independentChoices,
  solveCover,
} from '../../../testing/cover-solver-contract.ts';
import { randomCover } from '../../../testing/random-models.ts';
import { collectingSearch } from '../../../testing/search.ts';
import { shuffleModel } from '../../../translations/shuffle.ts';
import { dlx } from '../dlx/index.ts';
import { FewestFirst } from './fewest-first.ts';
import { bitset, searchMatrix } from './index.ts';
import { matrixOf } from './matrix.ts';
import { planFixedOrder } from './plan.ts';
import { surveyFewestFirst, surveyFixedOrder } from './survey.ts';

coverSolverContract(bitset);

function follow(matrix, plan, limit) {
  const search = collectingSearch(limit);
  const nodes = searchMatrix(matrix, plan, search);
  return { nodes, solutions: search.solutions.map(coverKey).sort() };
}

/** Several covers of `size` items laid over each other, so that their options mix into more. */
function plantedCover(random, size) {
  const cover = new CoverBuilder();
  const items = range(size).map(() => cover.primary());
  const blocks = random.shuffled(items);
  for (let first = 0; first < size; first += 16) {
    const block = blocks.slice(first, first + 16);
    cover.option(block);
    for (const _ of range(2)) {
      const parts = random.shuffled(block);
      while (parts.length > 0) cover.option(parts.splice(0, random.integer(3, 9)));
    }
  }
  for (const _ of range(100)) cover.option(random.shuffled(items).slice(0, 6));
  return cover.build();
}

describe('a fixed order', () => {
  it.each([0, Infinity])('finds what brute force finds in any order, with a budget of %d', (budget) => {
    const random = seededRandom('fixed order', budget);
    for (const _ of range(400)) {
      const model = randomCover(random);
      const matrix = matrixOf(model);
      if (matrix.primaryCount === 0) continue;
      const order = random.shuffled(range(matrix.primaryCount));
      expect(follow(matrix, { order, budget }).solutions).toEqual(bruteForceCover(model).solutions);
    }
  });

  it.each([31, 32, 33, 64, 65, 95, 96])('agrees with the other strategies on %i items', (size) => {
    const model = plantedCover(seededRandom('planted', size), size);
    const matrix = matrixOf(model);
    const { solutions } = solveCover(dlx, model);
    expect(solutions.length).toBeGreaterThan(8);
    expect(follow(matrix, { order: surveyFixedOrder(matrix, 8).order, budget: Infinity }).solutions).toEqual(
      solutions,
    );
    expect(follow(matrix, undefined).solutions).toEqual(solutions);
  });

  it('hands over in mid-search without losing or repeating a solution', () => {
    const matrix = matrixOf(queens(9));
    const { solutions } = follow(matrix, undefined);
    for (const budget of [1, 100, 3000]) {
      expect(follow(matrix, { order: range(matrix.primaryCount), budget }).solutions).toEqual(solutions);
    }
  });

  it('is given up when it turns out hopeless', () => {
    const matrix = matrixOf(pentominoes(3, 20));
    const piecesFirst = range(matrix.primaryCount);
    const { solutions, nodes } = follow(matrix, { order: piecesFirst, budget: 1000 });
    expect(solutions).toHaveLength(8);
    expect(nodes).toBeLessThan(1e6);
  });

  it('stops when told to', () => {
    const matrix = matrixOf(queens(8));
    expect(follow(matrix, { order: range(16), budget: Infinity }, 2).solutions).toHaveLength(2);
  });
});

describe('the survey', () => {
  it('is exact when it is as wide as the tree', () => {
    const matrix = matrixOf(langford(7));
    const { order, nodes } = surveyFixedOrder(matrix, 4096);
    expect(follow(matrix, { order, budget: Infinity }).nodes).toBe(nodes);
  });

  it('comes near the size of a tree that is far wider', () => {
    const matrix = matrixOf(queens(10));
    const search = new FewestFirst(matrix);
    search.run(collectingSearch(), [[]]);
    const ratio = surveyFewestFirst(matrix, 64).nodes / search.nodes;
    expect(ratio).toBeGreaterThan(0.5);
    expect(ratio).toBeLessThan(2);
  });

  it('finds a good order whatever the order of the input', () => {
    for (const seed of range(5)) {
      const matrix = matrixOf(shuffleModel(langford(10), seededRandom(seed)).model);
      expect(follow(matrix, planFixedOrder(matrix)).nodes).toBeLessThan(4 * follow(matrix, undefined).nodes);
      expect(planFixedOrder(matrix)).toBeDefined();
    }
  });
});

describe('what bitset cannot take', () => {
  const coloured = new CoverBuilder();
  coloured.option([coloured.primary(), { item: coloured.secondary(), colour: 'red' }]);
  const ruled = new CoverBuilder();
  ruled.rules.clause([ruled.feature()]);

  it.each([
    ['colours', () => coloured.build()],
    ['side rules', () => ruled.build()],
    ['more than 256 MB', () => independentChoices(50_000, 1)],
  ])('%s', (reason, make) => {
    const solve = () => solveCover(bitset, make());
    expect(solve).toThrow(Unsupported);
    expect(solve).toThrow(`${reason}; use dlx`);
  });
});
