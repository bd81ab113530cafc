import { distinct, groupBy, sumOf } from '../core/lists.ts';
import type { Case } from './cases.ts';
import { canFit, fitLine, spreadOfSlope } from './censored.ts';
import type { Observation } from './evidence.ts';
import { isExact } from './readings.ts';
import { chanceOf } from './statistics.ts';
import { logSize } from './strata.ts';
import type { Verdict } from './verdicts.ts';

/** A ratio that changes with size, by more than chance and the margin. */
export interface Trend {
  /** The rows of the smallest and the largest size whose ratio is more measured than guessed from bounds. */
  readonly first: Verdict;
  readonly last: Verdict;
  /** The size at which the lead changes hands, if it does. */
  readonly crossing?: number | undefined;
}

export function trendOf(
  { evidence }: Case,
  bySize: readonly Verdict[],
  risk: number,
  margin: number,
): Trend | undefined {
  const { observations } = evidence;
  const known = bySize.filter(({ ratio, bounded, instances }) => ratio !== null && 2 * bounded <= instances);
  if (known.length < 2 || !canFit(observations) || observations.filter(isExact).length < 3) return undefined;
  const xs = sizesWithinFamilies(observations);
  if (distinct(xs).length < 2) return undefined;
  const line = fitLine(observations, xs);
  const [first, last] = [known[0]!, known.at(-1)!];
  const change = Math.sign(line.slope) * Math.log(last.ratio! / first.ratio!);
  if (change <= Math.log(margin) || chanceOf(line.slope, spreadOfSlope(line, observations, xs)) > risk)
    return undefined;
  return { first, last, crossing: crossingIn(bySize, Math.sign(line.slope), margin) };
}

/** A family of larger instances may differ for other reasons, so where size varies within families, only that counts. */
function sizesWithinFamilies(observations: readonly Observation[]): number[] {
  const x = ({ instance }: Observation): number => logSize(instance.size);
  const families = [...groupBy(observations, ({ instance }) => instance.family)];
  if (families.every(([, members]) => distinct(members.map(x)).length === 1)) return observations.map(x);
  const centres = new Map(families.map(([name, members]) => [name, sumOf(members, x) / members.length]));
  return observations.map((observation) => x(observation) - centres.get(observation.instance.family)!);
}

/** Between the two neighbouring sizes that best divide a's lead from b's. No law of growth is assumed. */
function crossingIn(bySize: readonly Verdict[], direction: number, margin: number): number | undefined {
  const points = bySize.flatMap(({ band, leaning }) =>
    leaning === null ? [] : { x: logSize((band!.from + band!.to) / 2), lead: direction * Math.log(leaning) },
  );
  if (points[0]!.lead > -Math.log(margin) || points.at(-1)!.lead < Math.log(margin)) return undefined;
  const totals: number[] = [];
  for (const { lead } of points) totals.push((totals.at(-1) ?? 0) + lead);
  const turn = totals.indexOf(Math.min(...totals));
  const [before, after] = [points[turn]!, points[turn + 1]!];
  return Math.exp(before.x + ((after.x - before.x) * before.lead) / (before.lead - after.lead));
}
