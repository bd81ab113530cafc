import { expect, test } from 'vitest';
import { range, sumOf } from '../core/lists.ts';
import { normalDraws } from '../testing/results.ts';
import { fitLine, standInsFor } from './censored.ts';

const density = (z) => Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI);
/** By the midpoint rule, so that it shares nothing with the code under test. */
const tail = (z) => sumOf(range(2000), (step) => density(z + (step + 0.5) / 200)) / 200;

const logLikelihood = (readings, xs, { intercept, slope, deviation }) =>
  sumOf(range(readings.length), (index) => {
    const { value, bound } = readings[index];
    const z = (value - intercept - slope * xs[index]) / deviation;
    return Math.log(bound === 0 ? density(z) / deviation : tail(bound * z));
  });

const normal = normalDraws('censored');
const xs = range(40).map((index) => index / 10);
const readings = xs.map((x) => {
  const value = x - 2 + normal();
  return Math.abs(value) > 1.2
    ? { value: Math.sign(value) * 1.2, bound: Math.sign(value) }
    : { value, bound: 0 };
});

test('no neighbouring line is more likely than the fitted one', () => {
  const line = fitLine(readings, xs);
  for (const key of ['intercept', 'slope', 'deviation']) {
    for (const step of [-0.01, 0.01]) {
      const neighbour = { ...line, [key]: line[key] + step };
      expect(logLikelihood(readings, xs, neighbour)).toBeLessThan(logLikelihood(readings, xs, line));
    }
  }
});

test('stand-ins are what leaving out each reading would show', () => {
  const many = range(10).flatMap(() => readings);
  const level = fitLine(many).intercept;
  const standIns = standInsFor(many);
  for (const index of [0, 10, 20, 39]) {
    const without = fitLine(many.toSpliced(index, 1)).intercept;
    expect(standIns[index]).toBeCloseTo(many.length * level - (many.length - 1) * without, 1);
  }
});

test('a bound far beyond readings that agree exactly gives finite numbers', () => {
  const lopsided = [...range(200).map(() => ({ value: 0, bound: 0 })), { value: 9, bound: 1 }];
  expect(standInsFor(lopsided).every(Number.isFinite)).toBe(true);
});
