import { mean, sampleVariance } from 'simple-statistics';
import { distinct, groupBy, range, sumOf } from '../core/lists.ts';
import type { InstanceEntry } from '../results/manifest.ts';
import { fitLine } from './censored.ts';
import { type Spread, sumOfSpreads } from './statistics.ts';

/** What the choice of instances leaves to chance. */
export interface Scatter {
  /** Of the mean. */
  readonly spread: Spread;
  readonly residuals: readonly number[];
}

/** What the user chose about the instances, and so is no matter of chance. */
export interface Chosen {
  readonly sizes: boolean;
  readonly families: boolean;
}

/**
 * Only the differences within a stratum are chance. With too few instances of each size for that, those from
 * a line through the sizes stand in, which can only overstate it.
 */
export function scatterOf(
  values: readonly number[],
  instances: readonly InstanceEntry[],
  chosen: Chosen,
): Scatter {
  const strataBy = ({ sizes, families }: Chosen): number[][] => [
    ...groupBy(range(values.length), (index) => {
      const { size, family } = instances[index]!;
      return families ? `${sizes && size} ${family}` : sizes && size;
    }).values(),
  ];
  for (const candidate of [chosen, { ...chosen, families: false }]) {
    const strata = strataBy(candidate);
    if (strata.every(({ length }) => length > 1)) return within(strata, values);
  }
  const xs = instances.map(({ size }) => logSize(size));
  return values.length > 2 && distinct(xs).length > 1
    ? aboutLine(values, xs)
    : within([range(values.length)], values);
}

export function logSize(size: number): number {
  return Math.log(size > 0 ? size : 1 / 2);
}

function within(strata: readonly (readonly number[])[], values: readonly number[]): Scatter {
  const residuals = [...values];
  const parts = strata.map((members) => {
    const own = members.map((index) => values[index]!);
    const centre = mean(own);
    for (const index of members) residuals[index]! -= centre;
    return { variance: (own.length * sampleVariance(own)) / values.length ** 2, freedom: own.length - 1 };
  });
  return { spread: sumOfSpreads(parts), residuals };
}

function aboutLine(values: readonly number[], xs: readonly number[]): Scatter {
  const { intercept, slope } = fitLine(
    values.map((value) => ({ value, bound: 0 })),
    xs,
  );
  const residuals = values.map((value, index) => value - intercept - slope * xs[index]!);
  const freedom = values.length - 2;
  const variance = sumOf(residuals, (residual) => residual ** 2) / freedom / values.length;
  return { spread: { variance, freedom }, residuals };
}

/**
 * The spread of a mean when residuals with the same key may err together, by leaving out one cluster at a
 * time. Unequal clusters count as fewer. There is none unless there are several clusters, and some share one.
 */
export function spreadOfClusters(residuals: readonly number[], keys: readonly unknown[]): Spread | undefined {
  const count = residuals.length;
  const clusters = [...groupBy(range(count), (index) => keys[index]).values()];
  if (clusters.length < 2 || clusters.length === count) return undefined;
  const shifts = clusters.map(
    (members) => sumOf(members, (index) => residuals[index]!) / (count - members.length),
  );
  return {
    variance: (1 - 1 / clusters.length) * sumOf(shifts, (shift) => shift ** 2),
    freedom: Math.max(1, count ** 2 / sumOf(clusters, ({ length }) => length ** 2) - 1),
  };
}
