import { expect, test } from 'vitest';
import { Unsupported, WrongAnswer } from '../../core/errors.ts';
import { IntBuilder } from '../../models/int/builder.ts';
import { cdcl } from '../builtin/cdcl/index.ts';
import { goalOf } from './goal.ts';
import { optimiseWith } from './index.ts';
import { narrow } from './narrow.ts';

const m = new IntBuilder();
m.minimise([[1, m.integer(10, 30)]]);
const model = m.build();

/** What is asked of a solver that always gives the worst value allowed, and knows none below 14. */
async function questions(strategy, trueValue = (value) => value) {
  const asked = [];
  const improvements = { improved: (_, value) => trueValue(value), bounded: () => {} };
  await narrow({ goal: goalOf(model), strategy, improvements }, async (question) => {
    const value = question ? 10 + question.bound : 18;
    if (question) asked.push(value);
    return value >= 14 ? [0, value] : undefined;
  });
  return asked;
}

test('each strategy asks its own questions', async () => {
  expect(await questions('descend')).toEqual([17, 16, 15, 14, 13]);
  expect(await questions('ascend')).toEqual([10, 11, 12, 13, 14]);
  expect(await questions('bisect')).toEqual([13, 15, 14]);
});

test('the search goes on from the true value, which the model must reach too', async () => {
  expect(await questions('descend', (value) => (value === 18 ? 15 : value))).toEqual([15, 14, 13]);
});

test('a solver that ignores the bound is wrong', async () => {
  const improvements = { improved: (_, value) => value, bounded: () => {} };
  const search = narrow({ goal: goalOf(model), strategy: 'descend', improvements }, async () => [0, 18]);
  await expect(search).rejects.toThrow(WrongAnswer);
});

test('a model without an objective cannot be optimised', async () => {
  await expect(optimiseWith(cdcl, new IntBuilder().build(), {}, {})).rejects.toThrow(Unsupported);
});
