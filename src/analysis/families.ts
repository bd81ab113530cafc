import { groupBy, range } from '../core/lists.ts';
import type { InstanceEntry } from '../results/manifest.ts';

/** For each family, the positions of its instances. */
export function familyPositions(instances: readonly InstanceEntry[]): Map<string | undefined, number[]> {
  return groupBy(range(instances.length), (position) => instances[position]!.family);
}
