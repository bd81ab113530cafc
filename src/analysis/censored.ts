import jStat from 'jstat';
import { linearRegression, mean } from 'simple-statistics';
import { range, sumOf } from '../core/lists.ts';
import { isExact, type Reading } from './readings.ts';
import type { Spread } from './statistics.ts';

const MOST_ROUNDS = 500;
const TOLERANCE = 1e-8;
/** Readings that fit perfectly would otherwise be divided by 0. */
const LEAST_DEVIATION = 1e-9;

/** The line through normally scattered readings that makes them, bounds included, most likely. */
export interface FittedLine {
  readonly intercept: number;
  readonly slope: number;
  readonly deviation: number;
}

/** Fitting needs some exact readings: from bounds alone it would run off to infinity. */
export function canFit(readings: readonly Reading[]): boolean {
  const exact = readings.filter(isExact).length;
  return exact === readings.length || exact >= Math.max(3, readings.length / 4);
}

/**
 * Censored-normal regression by expectation and maximisation (Aitkin, 1981): put in place of each bound what
 * the line expects beyond it, fit again by least squares, and repeat. Without `xs` the line is level.
 */
export function fitLine(readings: readonly Reading[], xs?: readonly number[]): FittedLine {
  const values = readings.map(({ value }) => value);
  const leastSquares = (unseenVariance: number): FittedLine => {
    const { m: slope, b: intercept } = xs
      ? linearRegression(values.map((value, index) => [xs[index]!, value]))
      : { m: 0, b: mean(values) };
    const squares = values.map((value, index) => (value - intercept - slope * (xs?.[index] ?? 0)) ** 2);
    const deviation = Math.sqrt(mean(squares) + unseenVariance / values.length);
    return { intercept, slope, deviation: Math.max(deviation, LEAST_DEVIATION) };
  };

  const bounded = range(readings.length).filter((index) => !isExact(readings[index]!));
  let line = leastSquares(0);
  for (let round = 0; bounded.length > 0 && round < MOST_ROUNDS; round++) {
    let unseenVariance = 0;
    for (const index of bounded) {
      const { value, bound } = readings[index]!;
      const expected = line.intercept + line.slope * (xs?.[index] ?? 0);
      const { excess, narrowing } = tailBeyond((bound * (value - expected)) / line.deviation);
      values[index] = expected + bound * excess * line.deviation;
      unseenVariance += (1 - narrowing) * line.deviation ** 2;
    }
    const before = line;
    line = leastSquares(unseenVariance);
    const moved = Math.abs(line.intercept - before.intercept) + Math.abs(line.deviation - before.deviation);
    if (moved < TOLERANCE) break;
  }
  return line;
}

/** Of a standard normal value known to exceed `cut`: its mean, and by how much its variance is below 1. */
function tailBeyond(cut: number): { excess: number; narrowing: number } {
  // Far out, the quotient is 0 over 0 in floating point, and the start of its continued fraction is exact enough.
  const excess =
    cut > 6 ? cut + 1 / (cut + 2 / cut) : jStat.normal.pdf(cut, 0, 1) / jStat.normal.cdf(-cut, 0, 1);
  return { excess, narrowing: excess * (excess - cut) };
}

/**
 * How far each reading pulls the slope, or without `xs` the level: its score over the information of all.
 * Also that coefficient's variance if the scatter is the same everywhere.
 */
function influenceOn(
  line: FittedLine,
  readings: readonly Reading[],
  xs?: readonly number[],
): { pulls: number[]; variance: number } {
  const centre = xs ? mean([...xs]) : 0;
  const terms = readings.map(({ value, bound }, index) => {
    const z = (value - line.intercept - line.slope * (xs?.[index] ?? 0)) / line.deviation;
    const tail = bound === 0 ? undefined : tailBeyond(bound * z);
    // The derivatives of the reading's log-likelihood, by its expected value and by the log of the deviation.
    const pull = tail ? bound * tail.excess : z;
    const weight = tail ? tail.narrowing : 1;
    const stretch = pull * z - (tail ? 0 : 1);
    return { x: (xs?.[index] ?? 0) - centre, z, pull, stretch, weight, mixed: weight * z + pull };
  });
  const total = (part: (term: (typeof terms)[number]) => number): number => sumOf(terms, part);
  const slopeByLevel = total(({ weight, x }) => weight * x);
  const slopeByDeviation = total(({ mixed, x }) => mixed * x);
  const levelByDeviation = total(({ mixed }) => mixed);
  // A level line has no slope to be unsure of, and a perfect fit no information on its deviation.
  const information = [
    [xs ? total(({ weight, x }) => weight * x * x) : 1, slopeByLevel, slopeByDeviation],
    [slopeByLevel, total(({ weight }) => weight), levelByDeviation],
    [slopeByDeviation, levelByDeviation, total(({ mixed, z }) => mixed * z) + LEAST_DEVIATION],
  ];
  const wanted = xs ? 0 : 1;
  const row = jStat.inv(information)[wanted]!;
  return {
    pulls: terms.map(
      ({ x, pull, stretch }) => line.deviation * (pull * (x * row[0]! + row[1]!) + stretch * row[2]!),
    ),
    variance: line.deviation ** 2 * row[wanted]!,
  };
}

/**
 * A number for each reading, such that their mean is the fitted level and their scatter its uncertainty
 * (pseudo-observations). Strata and clusters can then treat bounds like any other value.
 */
export function standInsFor(readings: readonly Reading[]): number[] {
  if (readings.every(isExact)) return readings.map(({ value }) => value);
  const line = fitLine(readings);
  return influenceOn(line, readings).pulls.map((pull) => line.intercept + readings.length * pull);
}

/** The uncertainty of a slope, whether the scatter is even or not. It takes three exact readings. */
export function spreadOfSlope(line: FittedLine, readings: readonly Reading[], xs: readonly number[]): Spread {
  const { pulls, variance } = influenceOn(line, readings, xs);
  const exact = readings.filter(isExact).length;
  const observed = sumOf(pulls, (pull) => pull ** 2);
  return { variance: (Math.max(variance, observed) * exact) / (exact - 2), freedom: exact - 2 };
}
