import { ascending, groupBy, range } from '../core/lists.ts';
import type { InstanceEntry } from '../results/manifest.ts';

/** More different sizes than this are those of a corpus, which nobody chose. */
export const MOST_SIZES = 12;
const MOST_BANDS = 8;
/** Fewer instances give an interval that says nothing. */
const LEAST_IN_BAND = 5;

/** The instances of one size, or of neighbouring sizes. */
export interface SizeBand {
  readonly from: number;
  readonly to: number;
  /** Their positions among the manifest's instances. */
  readonly positions: readonly number[];
}

/** A band for each size. A corpus of many sizes is cut into a few bands with about as many instances each. */
export function sizeBands(instances: readonly InstanceEntry[]): SizeBand[] {
  const bySize = groupBy(range(instances.length), (position) => instances[position]!.size);
  const sizes = ascending([...bySize.keys()]);
  const count = Math.min(MOST_BANDS, Math.floor(instances.length / LEAST_IN_BAND));
  let smaller = 0;
  const bands = groupBy(sizes, (size) => {
    const share = smaller / instances.length;
    smaller += bySize.get(size)!.length;
    return sizes.length <= MOST_SIZES ? size : Math.floor(share * count);
  });
  return [...bands.values()].map((members) => ({
    from: members[0]!,
    to: members.at(-1)!,
    positions: members.flatMap((size) => bySize.get(size)!),
  }));
}
