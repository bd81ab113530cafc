import { expect, it } from 'vitest';
import { PuzzleReader } from './reader.ts';

it('skips blank lines and comments, and keeps line numbers', () => {
  const reader = new PuzzleReader('# title\n\n  one # first\n// note\n7x7#seed\n');
  expect(reader.readAll(() => [reader.next()])).toMatchObject([
    { number: 3, text: 'one' },
    { number: 5, text: '7x7#seed' },
  ]);
});

it('limits the cells of all boards in a file together', () => {
  const reader = new PuzzleReader('');
  for (let line = 1; line <= 25; line++) reader.reserve(1000, 1000, line);
  expect(() => reader.reserve(1, 1, 26)).toThrow(
    'line 26: the file is beyond the limit of 25,000,000 cells in all',
  );
});

it('refuses an endless line', () => {
  expect(() => new PuzzleReader(`\n${'0'.repeat(10_000_001)}`)).toThrow(
    /^line 2: the file is beyond the limit/,
  );
});
