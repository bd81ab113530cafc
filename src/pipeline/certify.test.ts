import { describe, expect, test } from 'vitest';
import { writeDimacs } from '../models/cnf/dimacs.ts';
import { workspace } from '../testing/cli.ts';
import { pigeonhole } from '../testing/formulas.ts';
import { needs } from '../testing/programs.ts';
import { sweepIn } from '../testing/sweep.ts';
import { solve } from '../workflows/library.ts';

const UNSAT = writeDimacs(pigeonhole(5, 4), []);
const certified = async (problem, input, settings) =>
  (await solve(problem, input, { certify: true, ...settings })).record;

describe.each(['cdcl', ...(needs('cadical', 'sudo apt-get install cadical') ? ['cadical'] : [])])(
  '%s',
  (solver) => {
    test.each([
      ['unsat', 'cnf', UNSAT, 'first', 0],
      ['a count', 'cnf', writeDimacs(pigeonhole(3, 3), []), 'count', 6],
      ['a projected count', 'cnf', 'p cnf 3 1\nc p show 1 0\n1 2 3 0\n', 'count', 2],
      ['that a Slitherlink is unique, with its cuts', 'slitherlink', '4x3t0:3b2a1b0b3', 'unique', 1],
      ['the count of loops', 'slitherlink', '3x3t0:0g0', 'count', 3],
    ])('certifies %s', async (_, problem, input, task, solutions) => {
      expect(await certified(problem, input, { solver, task })).toMatchObject({
        solutions,
        proof: 'verified',
        proof_ms: expect.any(Number),
      });
    });
  },
);

test('a solution needs no proof, and a solver without proofs leaves the claim unchecked', async () => {
  expect(await certified('cnf', 'p cnf 1 0\n', { solver: 'cdcl' })).toMatchObject({
    status: 'sat',
    proof: null,
  });
  expect(await certified('cnf', UNSAT, { solver: 'dpll' })).toMatchObject({
    status: 'unsat',
    proof: 'unchecked',
  });
});

const sweep = async (files, config) =>
  (
    await sweepIn(workspace({ 'f.cnf': UNSAT, ...files }), {
      problem: 'cnf',
      instances: { files: 'f.cnf' },
      certify: true,
      ...config,
    })
  ).records[0];

test('a solver that claims unsat with a false proof is wrong', async () => {
  const liar = { 'liar.sh': 'echo 0 > "$2"; echo "s UNSATISFIABLE"; exit 20' };
  const config = {
    solvers: { liar: { command: ['sh', 'liar.sh', '{cnf}', '{proof}'] } },
    contenders: { solver: 'liar' },
  };
  expect(await sweep(liar, config)).toMatchObject({
    status: 'wrong',
    proof: 'failed',
    message: expect.stringContaining('step 1'),
  });
});

test.each([
  ['test -s "$1" && test -s "$2" && printf "c checking\\n\\rs VERIFIED\\n"', 'unsat', 'verified'],
  ['echo "s NOT VERIFIED"', 'wrong', 'failed'],
  ['echo "c Checking failed at line: 3" >&2', 'wrong', 'failed'],
  ['true', 'unsat', 'unchecked'],
  ['kill -SEGV $$', 'unsat', 'unchecked'],
])("the user's checker `%s` gives %s, %s", async (script, status, proof) => {
  const config = {
    certify: { command: ['sh', 'check.sh', '{cnf}', '{proof}'] },
    contenders: { solver: 'cdcl' },
  };
  expect(await sweep({ 'check.sh': script }, config)).toMatchObject({ status, proof });
});
