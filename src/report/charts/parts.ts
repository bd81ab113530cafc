import type { TopLevelSpec } from 'vega-lite';
import { type Chart, chartOf, type Heading, headingHeight } from './chart.ts';
import type { Frame } from './frame.ts';

/** Runs of the items, each as long as fits. An item that does not even fit alone is a run of its own. */
export function cutToFit<T>(items: readonly T[], fits: (run: readonly T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && fits([...last, item])) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** A figure that grows taller with each of its items. */
interface Pile<T> {
  readonly items: readonly T[];
  heightOf(items: readonly T[]): number;
  bodyOf(items: readonly T[]): TopLevelSpec;
}

/** One figure, or where that would be taller than the frame, several: `forest`, `forest-2` and so on. */
export function chartsInParts<T>(heading: Heading, frame: Frame, pile: Pile<T>): Chart[] {
  const titled = (part: number, parts: number): string => `${heading.title} (part ${part} of ${parts})`;
  const above = headingHeight({ ...heading, title: titled(1, 2) }, frame);
  const { height } = frame;
  const parts =
    height === undefined ? [pile.items] : cutToFit(pile.items, (run) => above + pile.heightOf(run) <= height);
  return parts.map((items, index) => {
    const name = index === 0 ? heading.name : `${heading.name}-${index + 1}`;
    const title = parts.length === 1 ? heading.title : titled(index + 1, parts.length);
    return chartOf({ ...heading, name, title }, frame, pile.bodyOf(items));
  });
}
