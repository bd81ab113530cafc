import { expect, test } from 'vitest';
import { range } from '../core/lists.ts';
import { Sample } from './sample.ts';

function sampleOf(count, capacity) {
  const sample = new Sample(capacity);
  const buffer = [0];
  for (const index of range(count)) sample.add(() => buffer.fill(index));
  return sample;
}

test('keeps copies of everything up to its capacity', () => {
  expect(sampleOf(8, 8).kept.flat()).toEqual(range(8));
});

test('beyond that keeps the first and an even spread, and counts all', () => {
  const sample = sampleOf(100, 8);
  expect(sample.count).toBe(100);
  expect(sample.kept.flat()).toEqual([0, 16, 32, 48, 64, 80, 96]);
});
