import { describe, expect, it } from 'vitest';
import { range } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { CoverBuilder } from '../../../models/cover/builder.ts';
import { bruteForceCover } from '../../../testing/brute-force.ts';
import { langford } from '../../../testing/classic-covers.ts';
import { coverSolverContract, solveCover } from '../../../testing/cover-solver-contract.ts';
import { randomCover } from '../../../testing/random-models.ts';
import { Features, LEGAL } from './features.ts';
import { dlx } from './index.ts';
import { Links, NONE } from './links.ts';
import { Pruner } from './pruner.ts';

coverSolverContract(dlx);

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
    for (const _ of range(700)) {
      const model = randomCover(random, kind);
      const expected = bruteForceCover(model);
      const { solutions, spurious } = solveCover(dlx, model);
      expect(solutions).toEqual(expected.solutions);
      expect(expected.spurious).toEqual(kind.loop === 'prune' ? expect.arrayContaining(spurious) : spurious);
      if (solutions.length > 0) solvable++;
    }
    expect(solvable).toBeGreaterThan(10);
  });
});

it('makes the same choices when there are so many items that it ranks them', () => {
  const model = langford(8);
  const padding = range(500).map((index) => model.items.length + index);
  const padded = {
    ...model,
    items: [...model.items, ...padding.map(() => ({ primary: true }))],
    options: [...model.options, ...padding.map((item) => ({ items: [item], sets: [] }))],
  };
  expect(solveCover(dlx, padded).nodes).toBe(solveCover(dlx, model).nodes + padding.length);
});

describe('side rules', () => {
  /** Each of `count` switches is on or off, and `state` adds rules about them. */
  function switches(count, mode, state) {
    const cover = new CoverBuilder();
    const features = range(count).map(() => {
      const [item, feature] = [cover.primary(), cover.feature()];
      for (const literal of [feature, -feature]) cover.option([item], { sets: [literal] });
      return feature;
    });
    state(cover.rules, features);
    return cover.build(mode);
  }

  const exactlyOne = (rules, features) => {
    rules.exactly(features, 1, 'one');
    rules.atMost(features, 2, 'idle');
  };

  it('counts rejected choices as nodes when it validates', () => {
    expect(solveCover(dlx, switches(2, 'validate', exactlyOne))).toMatchObject({
      nodes: 6,
      removals: undefined,
    });
  });

  it('counts removals for every family when it prunes', () => {
    const { nodes, removals } = solveCover(dlx, switches(2, 'prune', exactlyOne));
    expect({ nodes, removals }).toEqual({ nodes: 4, removals: { one: 2, idle: 0 } });
  });

  it('removes an option that would close a loop too early', () => {
    const edgeAndTriangle =
      (mode) =>
      (rules, [far, a, b, c]) => {
        const triangle = [a, b, c].map((literal, from) => ({ from, to: (from + 1) % 3, literal }));
        rules.singleLoop([{ from: 3, to: 4, literal: far }, ...triangle], mode);
      };
    expect(solveCover(dlx, switches(4, 'prune', edgeAndTriangle('prune'))).removals).toEqual({ loop: 1 });
    expect(solveCover(dlx, switches(4, 'prune', edgeAndTriangle('check'))).removals).toEqual({ loop: 0 });
  });

  it('leaves only legal options after every choice', () => {
    const random = seededRandom('invariant');
    let tested = 0;
    for (const _ of range(2000)) {
      const model = randomCover(random, { colours: true, rules: 'prune' });
      const links = new Links(model);
      const features = new Features(model.rules, model.options);
      const pruner = new Pruner(model, links, features);
      let alive = features.start() && pruner.pruneAll();
      for (let item = links.tightestItem(); alive && item !== NONE; item = links.tightestItem()) {
        const { size } = features.state;
        for (const open of range(model.items.length).filter((other) => !links.isClosed(other))) {
          for (const node of nodesOf(links, open)) {
            expect(features.apply(links.optionOf(node))).toBe(LEGAL);
            features.state.undoTo(size);
            tested++;
          }
        }
        if (!links.hasOptions(item)) break;
        const node = random.pick(nodesOf(links, item));
        links.cover(item);
        features.apply(links.optionOf(node));
        alive = links.commit(node) && pruner.pruneSince(size);
      }
    }
    expect(tested).toBeGreaterThan(5000);
  });
});

function nodesOf(links, item) {
  const nodes = [];
  for (let node = links.below(links.headOf(item)); node !== NONE; node = links.below(node)) nodes.push(node);
  return nodes;
}
