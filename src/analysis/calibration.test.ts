import { describe, expect, test } from 'vitest';
import { range } from '../core/lists.ts';
import { normalDraws, simulatedResults } from '../testing/results.ts';
import { analyseResults } from './analysis.ts';
import { winnerOf } from './verdicts.ts';

const A_AGAINST_B = [{ title: 'Which?', axis: 'label', values: ['a', 'b'], metric: 'total_ms' }];

/**
 * The overall verdicts of many experiments with a known truth. A time is the product of the contender's
 * slowness, the instance's hardness, how well the two suit each other, and the noise of one run.
 */
function trials(count, { instances, slowness, hardness = (normal) => 30 * Math.exp(normal()), ...settings }) {
  const labels = Object.keys(slowness);
  const normal = normalDraws('calibration', instances, JSON.stringify(slowness));
  return range(count).map(() => {
    const typical = range(instances).map((index) => {
      const base = hardness(normal, index);
      return Object.fromEntries(
        labels.map((label) => [label, base * slowness[label] * Math.exp(0.35 * normal())]),
      );
    });
    const results = simulatedResults({
      contenders: labels,
      sizes: range(instances).map(() => 49),
      run: ({ label, index }) => typical[index][label] * Math.exp(0.05 * normal()),
      ...settings,
    });
    return analyseResults(results).findings[0].verdicts.map(({ overall }) => overall);
  });
}

const shareOf = (values, holds) => values.filter(holds).length / values.length;

describe.each([5, 10, 30])('with %i instances', (instances) => {
  test('intervals cover the true ratio about 95% of the time', () => {
    const verdicts = trials(1500, { instances, slowness: { a: 1.5, b: 1 }, questions: A_AGAINST_B }).flat();
    const coverage = shareOf(verdicts, ({ low, high }) => low <= 1.5 && 1.5 <= high);
    expect(coverage).toBeGreaterThan(0.935);
    expect(coverage).toBeLessThan(0.965);
  });

  test('two equal contenders get a winner no more often than 5% allows', () => {
    const verdicts = trials(1500, { instances, slowness: { a: 1, b: 1 }, questions: A_AGAINST_B }).flat();
    // The true rate is just under 5%, so a sample may exceed it by two standard errors.
    expect(shareOf(verdicts, winnerOf)).toBeLessThanOrEqual(0.05 + 2 * Math.sqrt((0.05 * 0.95) / 1500));
  });

  test('picking the best of six equal contenders makes a winner in at most 5% of trials', () => {
    const slowness = { a: 1, b: 1, c: 1, d: 1, e: 1, f: 1 };
    const experiments = trials(500, { instances, slowness });
    expect(shareOf(experiments, (verdicts) => verdicts.some(winnerOf))).toBeLessThanOrEqual(0.05);
  });
});

test('repetitions and shuffles do not pass for more instances', () => {
  const design = { instances: 5, slowness: { a: 1.5, b: 1 }, repetitions: 3, shuffles: 2 };
  const verdicts = trials(600, { ...design, questions: A_AGAINST_B }).flat();
  expect(verdicts[0].instances).toBe(5);
  expect(shareOf(verdicts, ({ low, high }) => low <= 1.5 && 1.5 <= high)).toBeGreaterThan(0.93);
});

test('30 instances show a twofold difference although the slower side times out on 20%', () => {
  // With these, the slower side's times are log-normal with their 80th percentile at the limit.
  const hardness = (normal) => (10_000 / 2) * Math.exp(normal() - 0.8416 * Math.hypot(1, 0.35, 0.05));
  const design = { instances: 30, slowness: { a: 2, b: 1 }, hardness, questions: A_AGAINST_B };
  const verdicts = trials(400, design).flat();
  const timeouts = verdicts.reduce((total, { setbacks }) => total + setbacks.a.timeouts, 0);
  expect(timeouts / (400 * 30)).toBeCloseTo(0.2, 1);
  expect(shareOf(verdicts, ({ decision }) => decision === 'b-better')).toBeGreaterThan(0.99);
});
