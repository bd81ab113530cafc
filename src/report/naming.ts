import type { Entrant } from '../analysis/attempts.ts';
import { counted } from '../core/lines.ts';
import type { ResolvedConfig } from '../results/manifest.ts';

/** A contender's label, flagged if it gave wrong answers. */
export function nameOf({ label, trusted }: Entrant): string {
  return trusted ? label : `${label} (WRONG ANSWERS)`;
}

/** A table's title, with the league that it is about if there are several. */
export function titleFor(title: string, league: string): string {
  return league ? `${title} for ${league}` : title;
}

export function commonlySolved(common: readonly number[]): string {
  return counted(common.length, 'commonly solved instance');
}

/** Such as `Size (cells)`. */
export function sizeTitle({ size_unit, size_parameter }: ResolvedConfig): string {
  const meaning = size_unit ?? size_parameter;
  return meaning === undefined ? 'Size' : `Size (${meaning})`;
}
