import { distinct, range } from '../core/lists.ts';
import type { Entrant } from './attempts.ts';
import { canFit, fitLine, spreadOfSlope } from './censored.ts';
import { familyPositions } from './families.ts';
import { factsOf, fromLog } from './metrics.ts';
import { isExact, readingOf, yardstickOf } from './readings.ts';
import type { Design } from './stages.ts';
import { RISK, reachOf } from './statistics.ts';

/** How a contender's metric grows with the size n: like n to the `rate`, or like `rate` to the n. */
export interface Growth {
  readonly contender: Entrant;
  readonly metric: string;
  readonly family?: string | undefined;
  readonly law: 'polynomial' | 'exponential';
  readonly rate: number;
  readonly low: number;
  readonly high: number;
  /** The sizes that it was fitted on. */
  readonly from: number;
  readonly to: number;
  at(size: number): number;
}

/** Each law is a straight line in the logarithm of the metric, over its own scale of sizes. */
const LAWS = [
  { law: 'polynomial', scale: Math.log, rateOf: (slope: number): number => slope },
  { law: 'exponential', scale: (size: number): number => size, rateOf: Math.exp },
] as const;

/** A family of larger instances may differ for other reasons, so where size varies within families, each has its own law. */
export function growthsOf(design: Design, contender: Entrant, metric: string): Growth[] {
  if (factsOf(metric).signed) return [];
  const { instances } = design;
  const families = [...familyPositions(instances)];
  const varies = families.some(
    ([, own]) => distinct(own.map((position) => instances[position]!.size)).length > 1,
  );
  const groups = families.length > 1 && varies ? families : [[undefined, range(instances.length)] as const];
  return groups.flatMap(([family, positions]) => {
    const growth = growthOn(positions, design, contender, metric);
    return growth ? { ...growth, family } : [];
  });
}

/** The law that fits better. It takes three sizes at which some instance was solved. */
function growthOn(
  positions: readonly number[],
  { config, instances }: Design,
  contender: Entrant,
  metric: string,
): Growth | undefined {
  const yardstick = yardstickOf(config, metric);
  const all = positions.flatMap((position) => {
    const { size, copy } = instances[position]!;
    const reading = size > 0 && !copy ? readingOf(contender.attempts[position], yardstick) : null;
    return reading ? { size, value: reading.value, bound: reading.bound } : [];
  });
  const sizes = distinct(all.filter(isExact).map(({ size }) => size)).sort((a, b) => a - b);
  const readings = all.filter(({ size }) => size >= sizes[0]! && size <= sizes.at(-1)!);
  if (sizes.length < 3 || !canFit(readings)) return undefined;

  const [polynomial, exponential] = LAWS.map((law) => {
    const xs = readings.map(({ size }) => law.scale(size));
    return { ...law, xs, line: fitLine(readings, xs) };
  });
  const { law, scale, rateOf, xs, line } =
    exponential!.line.deviation < polynomial!.line.deviation ? exponential! : polynomial!;
  const reach = reachOf(spreadOfSlope(line, readings, xs), RISK);
  return {
    ...{ contender, metric, law, from: sizes[0]!, to: sizes.at(-1)! },
    rate: rateOf(line.slope),
    low: rateOf(line.slope - reach),
    high: rateOf(line.slope + reach),
    at: (size) => fromLog(metric, line.intercept + line.slope * scale(size)),
  };
}
