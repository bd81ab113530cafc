import { describe, expect, test } from 'vitest';
import { range } from '../../core/lists.ts';
import { defaultsOf } from '../../core/options.ts';
import { seededRandom } from '../../core/random.ts';
import { clausesOf, falsifiedClause } from '../../models/cnf/model.ts';
import { isSingleLoop } from '../../models/single-loop.ts';
import { bruteForce, formula, loopFormula, oddFormula, projections } from '../../testing/formulas.ts';
import { hasSolver } from '../../testing/programs.ts';
import { collectingSearch } from '../../testing/search.ts';
import { cdcl } from '../builtin/cdcl/index.ts';
import { dpll } from '../builtin/dpll/index.ts';
import { cadical, minisat } from '../external/dimacs-solvers.ts';
import { closing, enumerate, nextSolution, recording } from './driver.ts';
import { openSession } from './session.ts';

const isSatisfiable = (variables, clauses) => bruteForce(formula(variables, clauses)).solutions.length > 0;

for (const [solver, chosen, trials] of [
  [cdcl, {}, 40],
  [dpll, {}, 40],
  [minisat, {}, 3],
  [minisat, { incremental: true }, 15],
  [minisat, { incremental: true, preprocess: false }, 5],
  [cadical, { incremental: true }, 15],
]) {
  const options = { ...defaultsOf(solver.options), ...chosen };
  const isThere = !solver.external || (await hasSolver(solver, options));

  describe.runIf(isThere)(`a session of ${solver.name} with ${JSON.stringify(chosen)}`, () => {
    test('agrees with brute force as clauses, variables and assumptions come', async () => {
      for (const seed of range(trials)) {
        const random = seededRandom('session', seed);
        const model = oddFormula(random);
        const clauses = [...clausesOf(model)];
        let { variables } = model;
        const literals = (count) =>
          range(count).map(() => random.integer(1, variables) * random.pick([1, -1]));
        const session = await openSession(solver, model, options);
        const effort = await closing(session, async () => {
          for (const _ of range(5)) {
            const assumptions = [
              ...literals(random.integer(0, 2)),
              ...(random.chance(0.2) ? [++variables] : []),
            ];
            const all = [...clauses, ...assumptions.map((literal) => [literal])];
            const assignment = await session.solve(assumptions);
            expect(assignment !== undefined, `seed ${seed}`).toBe(isSatisfiable(variables, all));
            if (assignment) expect(falsifiedClause(formula(variables, all), assignment)).toBeUndefined();
            clauses.push([...literals(random.integer(1, 2)), ...(random.chance(0.2) ? [-++variables] : [])]);
            session.add(clauses.at(-1));
          }
        });
        expect(effort.rounds).toBe(5);
      }
    });

    test.each(['check', 'prune'])(
      'finds every single loop under loop=%s, by clauses that leave none',
      async (mode) => {
        for (const seed of range(trials)) {
          const model = loopFormula(seededRandom('driver', seed), mode);
          const session = recording(await openSession(solver, model, options));
          const search = collectingSearch();
          await closing(session, async () => {
            const first = await nextSolution(session, model);
            if (first) expect(isSingleLoop(model.loop, first)).toBe(true);
            expect(await enumerate(session, model, search)).toBe(false);
          });
          expect(projections(model, search.solutions), `seed ${seed}`).toEqual(bruteForce(model).solutions);
          expect(isSatisfiable(model.variables, [...clausesOf(model), ...session.added])).toBe(false);
        }
      },
    );
  });
}

test('a session is closed after a failure, which is the one reported', async () => {
  let closed = 0;
  const session = { close: () => Promise.reject(new Error(`closed ${++closed}`)) };
  await expect(closing(session, () => Promise.reject(new Error('first')))).rejects.toThrow('first');
  expect(closed).toBe(1);
});
