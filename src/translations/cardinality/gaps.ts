import type { Interval } from '../../models/cp/model.ts';

/** The counts from 0 to `total` that are not allowed. Each cardinality encoding forbids these. */
export function gapsOf(allowed: readonly Interval[], total: number): Interval[] {
  const gaps: Interval[] = [];
  let next = 0;
  for (const [min, max] of allowed) {
    if (min > next) gaps.push([next, min - 1]);
    next = max + 1;
  }
  if (next <= total) gaps.push([next, total]);
  return gaps;
}
