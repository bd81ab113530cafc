import { describe, expect, it } from 'vitest';
import { range } from '../../core/lists.ts';
import { defaultsOf } from '../../core/options.ts';
import { coverKey } from '../../testing/brute-force.ts';
import { queens } from '../../testing/classic-covers.ts';
import { collectingSearch } from '../../testing/search.ts';
import { translate } from '../../translations/translate.ts';
import { bitset } from './bitset/index.ts';
import { cdcl } from './cdcl/index.ts';
import { cpSearch } from './cp-search/index.ts';
import { dlx } from './dlx/index.ts';
import { branchingOption } from './dpll/branching.ts';
import { dpll } from './dpll/index.ts';

describe.each([
  ...[bitset, dlx, cdcl, cpSearch].map((solver) => [solver.name, solver, {}]),
  ['cdcl by recency', cdcl, { ranking: 'recency' }],
  ...branchingOption.values.map((branching) => [`dpll with ${branching}`, dpll, { branching }]),
])('%s', (_, solver, options) => {
  const { model, restore } = translate(queens(8), solver.model);

  function count(context) {
    const search = collectingSearch();
    const { nodes } = solver.solve(model, search, { ...defaultsOf(solver.options), ...options }, context);
    return { nodes, solutions: search.solutions.map((solution) => coverKey(restore(solution))) };
  }

  it('finds the same solutions by another search for each seed', () => {
    const runs = range(6).map((seed) => count({ seed }));
    expect(solver.seeded).toBe(true);
    expect(new Set(runs[0].solutions).size).toBe(92);
    for (const { solutions } of runs) expect(solutions.toSorted()).toEqual(runs[0].solutions.toSorted());
    expect(new Set(runs.map(({ solutions }) => solutions.join(' '))).size).toBe(runs.length);
    expect(new Set(runs.map(({ nodes }) => nodes)).size).toBeGreaterThan(2);
  });

  it('repeats the search of a seed, and takes 0 for none', () => {
    expect(count({ seed: 3 })).toEqual(count({ seed: 3 }));
    expect(count({ seed: 0 })).toEqual(count(undefined));
  });
});
