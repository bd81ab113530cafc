import { expect, it } from 'vitest';
import { cp } from '../problems/slitherlink/encodings/cp.ts';
import { cdcl } from '../solvers/builtin/cdcl/index.ts';
import { contenderOf } from './contender.ts';

const optionsOf = (encoding, solver, given = {}) => contenderOf({ encoding, solver }, given).options;
const choice = (...values) => ({ type: 'choice', values, default: values[0], help: '' });

it("gives a problem's defaults to each of its encodings, unless the option is set", () => {
  expect(optionsOf({ ...cp, name: 'mine' }, cdcl).ranking).toBe('recency');
  expect(optionsOf(cp, cdcl, { ranking: 'activity' }).ranking).toBe('activity');
  expect(optionsOf({ ...cp, problem: { ...cp.problem, defaults: {} } }, cdcl).ranking).toBe('activity');
});

it("leaves a user's option of the same name alone", () => {
  const encoding = { ...cp, options: { ranking: choice('rows', 'recency') } };
  expect(optionsOf(encoding, cdcl)).toMatchObject({ ranking: 'rows', 'solver.ranking': 'recency' });
  expect(optionsOf(cp, { ...cdcl, options: { ranking: choice('up', 'down') } }).ranking).toBe('up');
});
