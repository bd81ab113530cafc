import { winnerOf } from '../../analysis/verdicts.ts';
import { warningsOf } from '../../analysis/warnings.ts';
import { sumOf } from '../../core/lists.ts';
import { SHAPES, trials } from './trials.ts';

export const LEAST_COVERAGE = 0.93;
export const MOST_FALSE = 0.06;

const overallOf = ({ findings }) => findings[0].verdicts.map(({ overall }) => overall);
const shareOf = (values, holds) => values.filter(holds).length / values.length;
const inTrials = (holds) => (analyses) => shareOf(analyses, holds);

/** Of the trials that give an interval or a bound. If hardly any does, there is no share to speak of. */
const coverageOf = (truth) => (analyses) => {
  const given = analyses.flatMap(overallOf).filter(({ low, high }) => low !== null || high !== null);
  const covers = ({ low, high }) => (low ?? 0) <= truth && truth <= (high ?? Infinity);
  return given.length < analyses.length / 10 ? null : shareOf(given, covers);
};
const anyWinner = inTrials((analysis) => overallOf(analysis).some(winnerOf));
const allBeaten = inTrials((analysis) =>
  overallOf(analysis).every(({ decision }) => decision === 'b-better'),
);

const EQUAL = { a: 1, b: 1 };
const SIX = { a: 1, b: 1, c: 1, d: 1, e: 1, f: 1 };
const SIZES = [25, 49, 100, 225];
const AT_LIMIT = { typicalMs: 10_000, hardnessSpread: 2 };
const SETTLED = { stop: 'settled' };

/** The settings in which both coverage and false winners are measured. */
const SETTINGS = {
  'Log-normal times': {},
  'Heavy tails': { shape: SHAPES.heavy },
  'Two peaks': { shape: SHAPES.twoPeaks },
  'Half time out': AT_LIMIT,
  'Half time out, heavy tails': { ...AT_LIMIT, shape: SHAPES.heavy },
  'Half time out, two peaks': { ...AT_LIMIT, shape: SHAPES.twoPeaks },
  'Workers differ by 5%, one repetition': { workerSpread: 0.05, shape: (draws) => SHAPES.normal(draws) / 5 },
  'Workers differ by 5%, three repetitions': {
    workerSpread: 0.05,
    repetitions: 3,
    shape: (draws) => SHAPES.normal(draws) / 5,
  },
  'Workers differ by 20%, three repetitions': { workerSpread: 0.2, repetitions: 3 },
  'Five families, correlated by 0.3': { families: 5, familySpread: 0.23 },
  'Five families, heavy tails': { families: 5, familySpread: 0.23, shape: SHAPES.heavy },
  'Four sizes': { sizes: SIZES },
  'Stopping when settled': SETTLED,
  'Stopping, heavy tails': { ...SETTLED, shape: SHAPES.heavy },
  'Stopping, two peaks': { ...SETTLED, shape: SHAPES.twoPeaks },
  'Stopping, half time out': { ...SETTLED, ...AT_LIMIT },
};

const trending = { slowness: EQUAL, sizes: SIZES, handicap: ({ size }) => size / 25 };
const outliers = (_, { random }) => (random.chance(0.1) ? 20 : 1);
const quiet = { shape: () => 0, noise: 0.02 };

/** By name: the design of a simulation, and what is measured in it. */
export const COVERAGE = {
  ...Object.fromEntries(
    Object.entries(SETTINGS).map(([name, design]) => [
      name,
      [{ ...design, slowness: { a: 2, b: 1 } }, coverageOf(2)],
    ]),
  ),
  'Half time out, a ratio of 10': [
    { ...AT_LIMIT, typicalMs: 3000, slowness: { a: 10, b: 1 } },
    coverageOf(10),
  ],
  'One side never finishes': [{ typicalMs: 100, slowness: { a: 1e5, b: 1 } }, coverageOf(1e5)],
  'A ratio that grows with size': [
    trending,
    (analyses) => {
      const { instances } = analyses[0].manifest;
      return coverageOf(Math.exp(sumOf(instances, ({ size }) => Math.log(size / 25)) / instances.length))(
        analyses,
      );
    },
  ],
  'The exponent of polynomial growth': [
    { ...trending, hardnessSpread: 0.3, handicap: ({ size }) => (size / 25) ** 2 },
    (analyses) => {
      const fits = analyses.flatMap(({ growth }) =>
        growth.filter(({ contender, law }) => contender.label === 'a' && law === 'polynomial'),
      );
      return shareOf(fits, ({ low, high }) => low <= 2 && high >= 2);
    },
  ],
};

export const FALSE_CLAIMS = {
  ...Object.fromEntries(
    Object.entries(SETTINGS).map(([name, design]) => [name, [{ ...design, slowness: EQUAL }, anyWinner]]),
  ),
  'Any winner among three': [{ slowness: { a: 1, b: 1, c: 1 } }, anyWinner],
  'Any winner among six': [{ slowness: SIX }, anyWinner],
  'Any winner among six, stopping': [{ ...SETTLED, slowness: SIX }, anyWinner],
  'A winner between the two best of six': [
    { slowness: { a: 1, b: 1, c: 2, d: 2, e: 4, f: 4 } },
    inTrials((analysis) =>
      overallOf(analysis).some((verdict) => ['a', 'b'].includes(verdict.a.label) && winnerOf(verdict)),
    ),
  ],
  'A win for one twice as fast, that fails a third': [
    {
      typicalMs: 7000,
      hardnessSpread: 0,
      ...quiet,
      slowness: { a: 0.5, b: 1 },
      handicap: (_, { random }) => (random.chance(1 / 3) ? 100 : 1),
    },
    inTrials(
      (analysis) =>
        overallOf(analysis)[0].decision === 'a-better' && analysis.ranking[0].contender.label === 'b',
    ),
  ],
  'Equivalent, with a tenth 20 times slower': [
    { slowness: EQUAL, ...quiet, handicap: outliers },
    inTrials((analysis) => overallOf(analysis)[0].decision === 'equivalent'),
  ],
  'A trend where there is none': [
    { slowness: EQUAL, sizes: SIZES },
    inTrials((analysis) => overallOf(analysis)[0].trend),
  ],
  'The order is blamed, among six': [
    { slowness: SIX, shuffles: 3, noise: 0.5 },
    inTrials((analysis) => warningsOf(analysis).some((warning) => warning.startsWith('Shuffling'))),
  ],
  'Unseen outliers: a tenth 20 times slower, the rest faster': [
    { slowness: { a: 20 ** -0.1, b: 1 }, ...quiet, handicap: outliers },
    anyWinner,
  ],
};

export const POWER = {
  'A twofold difference is found': [{ slowness: { a: 2, b: 1 } }, allBeaten],
  'The same, with three repetitions on workers that differ by 5%': [
    { slowness: { a: 2, b: 1 }, repetitions: 3, workerSpread: 0.05 },
    allBeaten,
  ],
  'The same, while half time out': [{ ...AT_LIMIT, slowness: { a: 2, b: 1 } }, allBeaten],
  'One of six, 1.3 times as fast, is named the best': [{ slowness: { ...SIX, f: 1 / 1.3 } }, allBeaten],
  'A ratio that grows with size is noticed': [trending, inTrials((analysis) => overallOf(analysis)[0].trend)],
};

export function measureCase([design, measure], instances, count) {
  return measure(trials(count, { ...design, instances }));
}

/** The mean share of a grid of 500 instances that is run before a twofold difference is settled. */
export function shareRunWhenStopping(shape, count) {
  const analyses = trials(count, { ...SETTLED, shape, instances: 500, slowness: { a: 2, b: 1 } });
  return sumOf(analyses, ({ ranking }) => sumOf(ranking, ({ instances }) => instances) / 1000) / count;
}
