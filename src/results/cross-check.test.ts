import { expect, test } from 'vitest';
import { crossCheck, unsettledCounts } from './cross-check.ts';

const config = {
  problem_options: ['flip'],
  contenders: [
    { label: 'a', options: { flip: true } },
    { label: 'b', options: { flip: true } },
    { label: 'unflipped', options: { flip: false } },
  ],
};

const found = (label, solutions, task = 'count', checked = solutions) => ({
  instance: 'x',
  status: solutions > 0 ? 'sat' : 'unsat',
  ...{ label, task, solutions, checked },
});

test.each([
  ['unsat against a solution', [found('a', 0, 'first'), found('b', 1, 'first')], ['wrong', 'sat']],
  ['unique against two solutions', [found('a', 2, 'unique'), found('b', 1, 'unique')], ['sat', 'wrong']],
  ['a count below what was checked', [found('a', 4), found('b', 5)], ['wrong', 'sat']],
  ['another puzzle', [found('unflipped', 0), found('b', 5)], ['unsat', 'sat']],
  [
    'a count that was not checked in full',
    [found('a', 90, 'count', 10), found('b', 99, 'count', 10)],
    ['sat', 'sat'],
  ],
  ['a refused solution', [found('a', 0), { ...found('b', 1), status: 'wrong' }], ['unsat', 'wrong']],
])('blames only what is proved wrong: %s', (_, records, statuses) => {
  expect(crossCheck(config, records).map(({ status }) => status)).toEqual(statuses);
});

test('counts that differ beyond their checked samples are reported', () => {
  expect(unsettledCounts(config, [found('a', 90, 'count', 10), found('b', 99, 'count', 10)])).toEqual([
    'The counts for x disagree, so at least one is wrong: 90 (a) against 99 (b).',
  ]);
  expect(unsettledCounts(config, [found('a', 90, 'count', 10), found('b', 90, 'count', 10)])).toEqual([]);
});
