import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CnfBuilder } from './builder.ts';
import { dimacsClauses, writeDimacs } from './dimacs.ts';
import { readDimacs } from './dimacs-reader.ts';

it('writes comments, named variables, the header and a clause a line', () => {
  const cnf = new CnfBuilder();
  const [a, b] = [cnf.variable('left'), cnf.auxiliary()];
  cnf.clause([a, -b]);
  cnf.clause([]);
  expect(writeDimacs(cnf.build(), ['title', ''])).toBe(
    'c title\nc\nc var 1 left\np cnf 2 2\nc p show 1 0\n1 -2 0\n0\n',
  );
});

it('keeps any comment or name a comment', () => {
  const cnf = new CnfBuilder();
  cnf.clause([cnf.variable('x\n-1 0')]);
  const text = writeDimacs(cnf.build(), ['a\rp cnf 0 0\r\n%', 'b\0']);
  expect(text).toBe('c a\nc p cnf 0 0\nc %\nc b\nc var 1 x\nc -1 0\np cnf 1 1\n1 0\n');
  expect(readDimacs(text)).toEqual([{ variables: 1, clauseCount: 1, literals: Int32Array.of(1, 0) }]);
});

it('spells literals of every length', () => {
  const literal = fc.integer({ min: -(2 ** 31) + 1, max: 2 ** 31 - 1 }).filter((value) => value !== 0);
  const property = fc.property(fc.array(fc.array(literal)), (clauses) => {
    const ended = clauses.map((clause) => [...clause, 0]);
    expect(dimacsClauses(Int32Array.from(ended.flat()))).toBe(
      ended.map((clause) => `${clause.join(' ')}\n`).join(''),
    );
  });
  fc.assert(property, { seed: 1 });
});

it('reads long texts, wherever a piece of them ends', () => {
  const clauses = '1 -2 0\n'.repeat(30_000);
  const expected = Int32Array.from({ length: 90_000 }, (_, index) => [1, -2, 0][index % 3]).join();
  for (let shift = 0; shift < 8; shift++) {
    const text = `c ${'x'.repeat(shift)}${'🧩'.repeat(20_000)}\np cnf 2 30000\n${clauses}p cnf 3 1\n-3`;
    expect(readDimacs(text).map(({ literals }) => literals.join())).toEqual([expected, '-3,0']);
  }
});
