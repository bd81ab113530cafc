import type { IntBuilder } from '../../models/int/builder.ts';
import type { IntegerSettings } from '../../models/int/variables.ts';

/** An integer whose range a tight limit may have emptied. The model then has no solution. */
export function integerWithin(
  model: IntBuilder,
  min: number,
  max: number,
  settings: string | IntegerSettings,
): number {
  if (min > max) model.clause([]);
  return model.integer(min, Math.max(min, max), settings);
}
