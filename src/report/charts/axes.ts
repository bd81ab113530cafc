import { extent } from 'simple-statistics';
import { METRIC_FACTS, positive } from '../../analysis/metrics.ts';
import { capitalised, formatCount } from '../../analysis/wording.ts';
import { range } from '../../core/lists.ts';
import type { Metric } from '../../results/record.ts';
import { plotted } from './chart.ts';

/** The leading digits of the ticks in a decade, from the densest choice to the sparsest. */
const LEADING_DIGITS = [[1, 1.2, 1.5, 2, 3, 4, 5, 7], [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];
const SMALLEST_GAP = 34;
const PIXELS_PER_DIGIT = 6.5;

/** Ticks are written out, as 0.01 and 10,000, unless they reach a million: then as 10k and 1M. */
const IN_FULL = "format(datum.value, ',~r')";
const ABBREVIATED = "format(datum.value, datum.value < 1 ? '~r' : '~s')";

export interface LogAxis {
  readonly type: 'quantitative';
  readonly scale: { type: 'log'; domain: [number, number]; nice: false };
  readonly axis: { title: string | string[] | null; values: number[]; labelExpr: string; labelFlush: false };
}

/** A logarithmic axis, `length` pixels long, with room around the values and round ticks that do not crowd. */
export function logAxis(values: readonly number[], title: string | null, length: number): LogAxis {
  const [least, most] = extent([...values]);
  const room = Math.max((most / least) ** (14 / length), most / least < 1.5 ? 1.3 : 1);
  const domain: [number, number] = [plotted(least / room), plotted(most * room)];
  const labelExpr = domain[1] < 1e6 ? IN_FULL : ABBREVIATED;
  return {
    type: 'quantitative',
    scale: { type: 'log', domain, nice: false },
    axis: { title, values: ticksIn(domain, length), labelExpr, labelFlush: false },
  };
}

function ticksIn([least, most]: readonly [number, number], length: number): number[] {
  const first = Math.floor(Math.log10(least));
  const exponents = range(Math.ceil(Math.log10(most)) - first + 1).map((step) => first + step);
  const ticks = (digits: readonly number[], stride: number): number[] =>
    exponents
      .filter((exponent) => exponent % stride === 0)
      .flatMap((exponent) => digits.map((digit) => plotted(digit * 10 ** exponent)))
      .filter((tick) => tick >= least && tick <= most);
  const widest = most < 1e6 ? formatCount(most).length : '100k'.length;
  const gap = Math.max(SMALLEST_GAP, PIXELS_PER_DIGIT * widest + 10);
  const decadesPerGap = (Math.log10(most / least) * gap) / length;
  const fits = (candidate: readonly number[]): boolean =>
    candidate.every(
      (tick, index) => index === 0 || Math.log10(tick / candidate[index - 1]!) >= decadesPerGap,
    );
  return LEADING_DIGITS.map((digits) => ticks(digits, 1)).find(fits) ?? ticks([1], Math.ceil(decadesPerGap));
}

/** `Total time (ms)`, `Nodes`. */
export function axisTitle(metric: Metric): string {
  const { name, unit } = METRIC_FACTS[metric];
  return capitalised(unit ? `${name} (${unit})` : name);
}

/** A log axis has no 0, so counters that have one are all shown as 1 + x, and the title says so. */
export function onLogScale(
  metric: Metric,
  values: readonly number[],
): { title: string; place: (value: number) => number } {
  const shifted = !METRIC_FACTS[metric].unit && values.includes(0);
  return {
    title: shifted ? `1 + ${METRIC_FACTS[metric].name}` : axisTitle(metric),
    place: (value) => plotted(shifted || METRIC_FACTS[metric].unit ? positive(metric, value) : value),
  };
}
