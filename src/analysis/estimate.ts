import { mean } from 'simple-statistics';
import { distinct, groupBy } from '../core/lists.ts';
import { canFit, standInsFor } from './censored.ts';
import type { Observation } from './evidence.ts';
import { factsOf } from './metrics.ts';
import { spreadOfWorkers } from './processes.ts';
import { isExact } from './readings.ts';
import { signTest } from './sign-test.ts';
import {
  chanceOf,
  type Doubt,
  type Estimate,
  isPresent,
  reachOf,
  type Shortage,
  type Spread,
  sumOfSpreads,
} from './statistics.ts';
import { type Chosen, scatterOf, spreadOfClusters } from './strata.ts';

/** From this many families up, they are taken as a sample of families. */
export const FAMILIES_TO_GENERALISE = 5;

/** Fewer bounds than this may share a size by chance. */
const BOUNDS_THAT_STAND_APART = 5;

export function estimateRatio(
  observations: readonly Observation[],
  metric: string,
  chosen: Chosen,
): Estimate {
  const clustered = familiesIn(observations).length >= FAMILIES_TO_GENERALISE;
  if (observations.length === 0 || !canFit(observations)) return signTest(observations, clustered);

  const values = standInsFor(observations);
  const centre = mean(values);
  const ratio = Math.exp(centre);
  const open = openEnds(observations);
  const doubts =
    values.length > 1
      ? doubtsOf(
          observations,
          values,
          metric,
          { ...chosen, families: chosen.families && !clustered },
          clustered,
        )
      : [];
  return {
    ratio,
    leaning: ratio,
    chance: doubts.length > 0 ? Math.max(...doubts.map((doubt) => chanceOf(centre, doubt))) : 1,
    doubts,
    intervalAt(risk) {
      const reach = Math.max(...doubts.map((doubt) => reachOf(doubt, risk)));
      const [low, high] = [Math.exp(centre - reach), Math.exp(centre + reach)];
      // Two instances that disagree can give an interval wider than any number.
      if (doubts.length === 0 || !Number.isFinite(high / low)) return { low: null, high: null };
      return { low: open.includes(-1) ? null : low, high: open.includes(1) ? null : high };
    },
  };
}

/**
 * The directions in which a whole size or family gives only bounds. Its ratio could be anything beyond them,
 * whatever the others suggest, so the interval has no end on that side.
 */
function openEnds(observations: readonly Observation[]): number[] {
  if (observations.every(isExact)) return [];
  return (['size', 'family'] as const)
    .flatMap((feature) => [...groupBy(observations, ({ instance }) => instance[feature]).values()])
    .filter((members) => members.length >= BOUNDS_THAT_STAND_APART)
    .map((members) => distinct(members.map(({ bound }) => bound)))
    .flatMap((bounds) => (bounds.length === 1 ? bounds : []));
}

export function familiesIn(observations: readonly Observation[]): string[] {
  return distinct(observations.map(({ instance }) => instance.family)).filter(isPresent);
}

function doubtsOf(
  observations: readonly Observation[],
  values: readonly number[],
  metric: string,
  chosen: Chosen,
  clustered: boolean,
): Doubt[] {
  const instances = observations.map(({ instance }) => instance);
  const { spread, residuals } = scatterOf(values, instances, chosen);
  // A bound says little about the scatter, so only the exact readings count as knowledge of it.
  const freedom = Math.min(spread.freedom, observations.filter(isExact).length - 1);
  const doubts: Doubt[] = [{ source: 'instances', variance: spread.variance, freedom }];
  const cluster = (source: Shortage, errors: readonly number[], keys: readonly unknown[]): void => {
    const found = spreadOfClusters(errors, keys);
    if (found) doubts.push({ source, ...found });
  };

  if (clustered) {
    const centre = mean([...values]);
    const errors = values.map((value) => value - centre);
    cluster(
      'families',
      errors,
      instances.map(({ family }) => family),
    );
  }
  const luck: Spread[] = [];
  // A counter comes out the same in any process.
  for (const side of factsOf(metric).unit ? (['a', 'b'] as const) : []) {
    const attempts = observations.map((observation) => observation[side]);
    const seen = spreadOfWorkers(attempts, metric);
    if (seen) luck.push(seen);
    else
      cluster(
        'processes',
        residuals,
        attempts.map(({ runs }) => runs[0]!.worker),
      );
  }
  return doubts.map((doubt) => {
    const total = sumOfSpreads([doubt, ...luck]);
    return { ...total, source: total.variance > 2 * doubt.variance ? 'processes' : doubt.source };
  });
}
