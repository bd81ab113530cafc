import { shellCommand } from '../../core/shell.ts';
import type { View } from '../../results/manifest.ts';
import { whereWords } from './narrow.ts';

/** A flag with its value, or nothing without one. A value with a dash in front must not pass for a flag. */
export function flagWords(name: string, value: string | number | undefined): string[] {
  if (value === undefined) return [];
  return String(value).startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, String(value)];
}

/** The flags of `encbench report` that ask for this view, quoted for a shell. */
export function flagsOf({ where, by, baseline, compare, metric, margin, width, title }: View): string {
  return shellCommand([
    ...whereWords(where).flatMap((words) => flagWords('where', words)),
    ...flagWords('by', by),
    ...flagWords('baseline', baseline),
    ...(compare ?? []).flatMap(({ axis, values }) => flagWords('compare', `${axis}=${values.join(',')}`)),
    ...flagWords('metric', metric),
    ...flagWords('margin', margin),
    ...flagWords('width', width),
    ...(title === false ? ['--no-title'] : []),
  ]);
}

/** The later view's settings replace the earlier one's. Filters on different keys add up. */
export function overlaid(earlier: View | undefined, later: View | undefined): View {
  const where = { ...earlier?.where, ...later?.where };
  const settings = Object.entries(later ?? {}).filter(([, value]) => value !== undefined);
  const { where: _, ...rest }: View = { ...earlier, ...Object.fromEntries(settings) };
  return Object.keys(where).length > 0 ? { where, ...rest } : rest;
}

/** The flags that bear on the numbers, which a figure's layout does not. */
export function questionFlagsOf({ width: _width, title: _title, ...asking }: View): string {
  return flagsOf(asking);
}
