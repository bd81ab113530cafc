import { expect, test } from 'vitest';
import { range } from '../core/lists.ts';
import { workspace } from '../testing/cli.ts';
import { jsonLines, readJsonLines } from './files.ts';

test('lines and letters that straddle two pieces of a file are read whole, and torn lines are passed over', () => {
  const values = range(300).map((index) => ({
    index,
    label: '数独'.repeat(index === 7 ? 200_000 : 1000 + index),
  }));
  const space = workspace({ lines: `{"torn\n${jsonLines(values)}\n{"index":` });
  expect([...readJsonLines(space.path('lines'))]).toEqual(values);
  expect([...readJsonLines(space.path('missing'))]).toEqual([]);
});
