import { expect, test } from 'vitest';
import { crossCheck, disputesIn } from './cross-check.ts';

const config = {
  problem_options: ['flip'],
  contenders: [
    { label: 'a', encoding: 'a', options: { flip: true } },
    { label: 'b', encoding: 'b', options: { flip: true } },
    { label: 'unflipped', encoding: 'a', options: { flip: false } },
    { label: 'mine', encoding: 'mine', formula: 'mine', options: { flip: true } },
    { label: 'mine too', encoding: 'mine', formula: 'mine', options: { flip: true } },
    { label: 'yours', encoding: 'yours', formula: 'yours', options: { flip: true } },
  ],
};
const knowing = (facts = {}) => ({ config, instances: [{ name: 'x', ...facts }] });

const found = (label, solutions, task = 'count', checked = solutions) => ({
  instance: 'x',
  status: solutions > 0 ? 'sat' : 'unsat',
  ...{ label, task, solutions, checked, objective: null, bound: null, checks: null },
});
const model = (label, checks, solutions = 1, task = 'first') => ({
  ...found(label, solutions, task),
  checks,
});
const reached = (label, objective, bound = objective) => ({
  ...found(label, 1, 'optimise'),
  ...{ objective, bound, status: objective === bound ? 'optimal' : 'timeout' },
});
const statusesOf = (records, facts) => crossCheck(knowing(facts), records).map(({ status }) => status);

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
  [
    'a model of the same formula',
    [model('mine', ['formula']), found('mine too', 0, 'first')],
    ['sat', 'wrong'],
  ],
  ['a model of another formula', [model('mine', ['formula']), found('yours', 0, 'first')], ['sat', 'unsat']],
  [
    "one that the user's check accepts",
    [model('mine', ['formula', 'command']), found('yours', 0, 'first')],
    ['sat', 'wrong'],
  ],
  [
    'models that may be one solution',
    [model('mine', ['formula', 'command'], 8, 'count'), found('a', 4)],
    ['sat', 'sat'],
  ],
  ['an optimum that a rival beats', [reached('a', 7), reached('b', 6, 2)], ['wrong', 'timeout']],
  ['a bound that a rival beats', [reached('a', 9, 7), reached('b', 6)], ['wrong', 'optimal']],
  ['a worse solution at the limit', [reached('a', 9, 6), reached('b', 6)], ['timeout', 'optimal']],
  [
    'unsat against an unfinished optimisation',
    [found('a', 0, 'optimise'), reached('b', 6, 2)],
    ['wrong', 'timeout'],
  ],
])('blames only what is proved wrong: %s', (_, records, statuses) => {
  expect(statusesOf(records)).toEqual(statuses);
});

test('where more is better, the smaller optimum is the wrong one', () => {
  expect(statusesOf([reached('a', -7), reached('b', -6)], { sense: 'max' })).toEqual(['wrong', 'optimal']);
});

test.each([
  ['unsat', [model('mine', ['formula']), found('mine too', 0, 'first')], ['wrong', 'unsat']],
  ['sat', [found('a', 0, 'first'), found('b', 1, 'first')], ['wrong', 'sat']],
  [5, [found('a', 5), found('b', 6), found('mine', 0)], ['sat', 'wrong', 'wrong']],
  [5, [found('a', 2, 'unique'), found('b', 1, 'unique')], ['sat', 'wrong']],
  [0, [found('a', 0), found('b', 1)], ['unsat', 'wrong']],
  [
    0,
    [reached('a', 0), reached('b', 1), reached('mine', -1, -3), reached('yours', 4, 0)],
    ['optimal', 'wrong', 'wrong', 'timeout'],
  ],
])('what contradicts the known answer %s is wrong, and is no witness', (known, records, statuses) => {
  expect(statusesOf(records, { expect: known })).toEqual(statuses);
});

test('notes what each answer was held against, the same when done twice', () => {
  const once = crossCheck(knowing({ expect: 'sat' }), [
    model('mine', ['formula']),
    found('a', 1, 'first'),
    found('unflipped', 1, 'first'),
  ]);
  expect(once.map(({ checks }) => checks.join())).toEqual([
    'formula,rivals,known',
    'checker,rivals,known',
    'checker,known',
  ]);
  expect(crossCheck(knowing({ expect: 'sat' }), once)).toEqual(once);
});

test('answers that differ with nobody to blame are reported', () => {
  const messages = (records) => disputesIn(knowing(), records).map(({ message }) => message);
  expect(messages([found('a', 90, 'count', 10), found('b', 99, 'count', 10)])).toEqual([
    'The counts for x disagree, so at least one is wrong: 90 (a) against 99 (b).',
  ]);
  expect(messages([found('a', 90, 'count', 10), found('b', 90, 'count', 10)])).toEqual([]);
  expect(messages([model('mine', ['formula']), found('yours', 0, 'first')])).toEqual([
    expect.stringMatching(/^The answers for x disagree.*sat \(mine\) against unsat \(yours\).*"expect"/),
  ]);
});
