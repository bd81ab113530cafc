import { expect, test } from 'vitest';
import { countersIn } from './counters.ts';
import { KNOWN_PROGRAMS } from './dimacs/known-programs.ts';

const ofCadical = (stdout) => countersIn({ stdout, stderr: '' }, KNOWN_PROGRAMS.cadical.counters);

test('a counter that CaDiCaL leaves out of its statistics is 0', () => {
  const stdout = 'c --- [ statistics ] ---\nc propagations: 7 1.00 M per second\ns SATISFIABLE\n';
  expect(ofCadical(stdout)).toMatchObject({ nodes: 0, conflicts: 0, propagations: 7 });
});

test('without its statistics, no counter is known', () => {
  expect(ofCadical('s SATISFIABLE\n')).toEqual({});
});
