import { describe, expect, test } from 'vitest';
import { CnfBuilder } from '../../models/cnf/builder.ts';
import { CpBuilder } from '../../models/cp/builder.ts';
import { slitherlinkEncodings } from '../../problems/slitherlink/index.ts';
import { squaroEncodings } from '../../problems/squaro/index.ts';
import { triangleOfAuxiliaries } from '../../testing/clauses.ts';
import { needs } from '../../testing/programs.ts';
import { collectingSearch } from '../../testing/search.ts';
import { solveWith } from '../../testing/solve.ts';
import { translate } from '../../translations/translate.ts';
import { cpSat } from './cp-sat.ts';
import { cadical, cryptominisat, minisat, picosat } from './dimacs-solvers.ts';

const read = (encoding, text) => encoding.problem.parse(text)[0].instance;

async function count(solver, source, options = { preprocess: true }) {
  const search = collectingSearch();
  const effort = await solver.solve(translate(source, solver.model).model, search, options);
  return { solutions: search.solutions.length, ...effort };
}

function pigeonhole(holes) {
  const cp = new CpBuilder();
  const sits = Array.from({ length: holes + 1 }, () => Array.from({ length: holes }, () => cp.variable()));
  for (const pigeon of sits) cp.clause(pigeon);
  for (let hole = 0; hole < holes; hole++)
    cp.atMost(
      sits.map((pigeon) => pigeon[hole]),
      1,
    );
  return cp.build();
}

for (const solver of [minisat, cadical, cryptominisat, picosat, cpSat]) {
  const installation = await solver.external.probe();

  describe.runIf(needs(solver.name, solver.external.howToInstall, installation !== undefined))(
    solver.name,
    () => {
      test('tells its version and launch floor', () => {
        expect(installation.version).toMatch(/\d/);
        expect(installation.launchFloorMs).toBeGreaterThan(0);
      });

      test.each([true, false])('refutes the pigeonhole formula with preprocess=%s', async (preprocess) => {
        const { solutions, conflicts, nodes, process } = await count(solver, pigeonhole(6), { preprocess });
        expect(solutions).toBe(0);
        expect(process.wallMs).toBeGreaterThan(0);
        // CP-SAT refutes it by linear programming, with no search to count.
        if (solver !== cpSat) expect(Math.min(conflicts, nodes)).toBeGreaterThan(50);
      });

      test('counts the formulas that trip wrappers', async () => {
        const formula = (variables, ...clauses) => {
          const cnf = new CnfBuilder();
          for (let variable = 0; variable < variables; variable++) cnf.variable();
          for (const clause of clauses) cnf.clause(clause);
          return cnf.build();
        };
        expect((await count(solver, formula(0))).solutions).toBe(1);
        expect((await count(solver, formula(3, [1]))).solutions).toBe(4);
        expect((await count(solver, formula(1, []))).solutions).toBe(0);
        expect((await count(solver, formula(2, [1, -1], [2, 2]))).solutions).toBe(2);
      });

      test.each(['check', 'prune'])(
        'loses no solution to a spurious drawing of auxiliary edges, with loop=%s',
        async (mode) => {
          expect((await count(solver, triangleOfAuxiliaries(mode))).solutions).toBe(2);
        },
      );

      test('counts a weighted sum with a negative weight', async () => {
        const cp = new CpBuilder();
        const [a, b, c] = [cp.variable(), cp.variable(), cp.variable()];
        cp.linear(
          [
            [3, a],
            [-2, b],
            [4, -c],
          ],
          { min: 1, max: 4 },
        );
        expect((await count(solver, cp.build())).solutions).toBe(4);
      });

      test.each(squaroEncodings)('counts the 5 solutions of a Squaro as $name', async (encoding) => {
        const { solutions } = await solveWith(encoding, solver, read(encoding, '3\n322\n211\n101\n'));
        expect(new Set(solutions.map(String)).size).toBe(5);
        expect(solutions).toHaveLength(5);
      });

      test.each([
        ['3x3t0:0g0', 'check', 3, 2],
        ['3x3t0:0g0', 'prune', 3, expect.any(Number)],
        ['3x3t0:222242222', 'prune', 0, expect.any(Number)],
        ['1x1t0:0', 'prune', 0, expect.any(Number)],
      ])('counts the loops of %s with loop=%s', async (id, loop, loops, rejected) => {
        const [encoding] = slitherlinkEncodings;
        const { solutions, spurious } = await solveWith(encoding, solver, read(encoding, id), {
          options: { loop },
        });
        expect([solutions.length, spurious.length]).toEqual([loops, rejected]);
      });
    },
  );
}
