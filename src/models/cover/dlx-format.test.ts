import { expect, it } from 'vitest';
import { range } from '../../core/lists.ts';
import { CoverBuilder } from './builder.ts';
import { writeDlx } from './dlx-format.ts';
import { readDlx } from './dlx-format-reader.ts';

it('writes primary items first, and says what an option stands for', () => {
  const cover = new CoverBuilder();
  const [x, a] = [cover.secondary('x'), cover.primary('a')];
  const lit = cover.feature('lit');
  cover.option([a, { item: x, colour: 1 }], { name: 'first\na' });
  cover.option([a, x], { sets: [-lit] });
  expect(writeDlx(cover.build(), ['title'])).toBe('| title\na | x\n| first\n| a\na x:1\n| not lit\na x\n');
});

it("replaces names and colours that Knuth's programs cannot read", () => {
  const cover = new CoverBuilder();
  const items = ['ninebytes', '#1', 'a b', 'a:b', 'ü', 'same', 'same', undefined].map((name) =>
    cover.primary(name),
  );
  const x = cover.secondary('x');
  for (const colour of ['red', '0']) cover.option([...items, { item: x, colour }]);
  const text = writeDlx(cover.build(), []);
  expect(text.split('\n').slice(0, 7)).toEqual([
    '| item #2 is ninebytes',
    '| item #3 is a b',
    '| item #4 is a:b',
    '| item #5 is ü',
    '| item #6 is same',
    '| colour 1 is red',
    '#2 #1 #3 #4 #5 same #6 #7 | x',
  ]);
  expect(readDlx(text)[0].options).toEqual(cover.build().options);
});

it('refuses what the format cannot hold', () => {
  const cover = new CoverBuilder();
  const x = cover.secondary();
  expect(() => writeDlx(cover.build(), [])).toThrow('at least one primary item');
  const a = cover.primary();
  for (const colour of range(95)) cover.option([a, { item: x, colour }]);
  expect(() => writeDlx(cover.build(), [])).toThrow('95 colours');
});
