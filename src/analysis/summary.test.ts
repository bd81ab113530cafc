import { expect, test } from 'vitest';
import { simulatedResults } from '../testing/results.ts';
import { analyseResults } from './analysis.ts';

const RUNS = {
  liar: [0.1, 0.1, 0.1, { status: 'wrong' }],
  unable: Array(4).fill({ status: 'unsupported' }),
  patchy: [1, 100, 5000, { status: 'memout', total_ms: 2 }],
  steady: [4, 16, 64, 256],
};

const { ranking, common, virtualBest } = analyseResults(
  simulatedResults({
    contenders: Object.keys(RUNS),
    sizes: [1, 2, 3, 4],
    limits: { timeout_ms: 1000, memory_mb: 100 },
    run: ({ label, index }) => RUNS[label][index],
  }),
);
const [steady, patchy, unable] = ranking;

test('ranks by PAR-2, with wrong answers last whatever their speed', () => {
  expect(ranking.map(({ contender, par2_ms }) => [contender.label, par2_ms])).toEqual([
    ['steady', 85],
    ['patchy', (1 + 100 + 2000 + 2000) / 4],
    ['unable', 2000],
    ['liar', expect.closeTo(2000.3 / 4)],
  ]);
});

test('keeps timeouts and failures apart', () => {
  expect(patchy).toMatchObject({ instances: 4, solved: 2, timeouts: 1, memouts: 1, errors: 0, wrong: 0 });
  expect(unable).toMatchObject({ solved: 0, unsupported: 4, geomean_common_ms: null });
});

test('has a median only where more than half are solved', () => {
  expect([steady.median_ms, patchy.median_ms]).toEqual([40, null]);
});

test('takes the geometric mean over what every contender solved, of those that solved any', () => {
  expect(common).toEqual([0, 1]);
  expect([steady.geomean_common_ms, patchy.geomean_common_ms]).toEqual([
    expect.closeTo(8),
    expect.closeTo(10),
  ]);
});

test('builds the virtual best from trusted contenders only', () => {
  expect(virtualBest).toMatchObject({ solved: 4, par2_ms: (1 + 16 + 64 + 256) / 4 });
  expect(ranking.map(({ fastest_on }) => fastest_on)).toEqual([3, 1, 0, 0]);
});

test('takes the median of repetitions and the geometric mean of shuffles, and totals removals once', () => {
  const [only] = analyseResults(
    simulatedResults({
      contenders: ['only'],
      sizes: [9, 9],
      repetitions: 3,
      shuffles: 1,
      run: ({ shuffle, repetition }) => ({
        total_ms: [900, 2, 1][repetition - 1] * 4 ** shuffle,
        removals_by_rule: 'clue=12 degree=40',
      }),
    }),
  ).ranking;
  expect(only.par2_ms).toBeCloseTo(4);
  expect(Object.fromEntries(only.removals)).toEqual({ clue: 24, degree: 80 });
});
