import type { Legend } from './frame.ts';
import type { Look } from './looks.ts';
import { symbolOf } from './shapes.ts';

interface ContenderChannel<Value> {
  readonly field: 'contender';
  readonly type: 'nominal';
  readonly scale: { domain: string[]; range: Value[] };
  readonly legend: Legend | null;
}

interface ContenderChannels {
  readonly color: ContenderChannel<string>;
  readonly shape: ContenderChannel<string>;
  readonly strokeDash: ContenderChannel<number[]>;
}

/** Colour, shape and dash for data with a `contender` field. The legend keeps the order of `looks`. */
export function contenderChannels(looks: readonly Look[], legend: Legend | null): ContenderChannels {
  const channel = <Value>(aspect: (look: Look) => Value): ContenderChannel<Value> => ({
    field: 'contender',
    type: 'nominal',
    scale: { domain: namesOf(looks), range: looks.map(aspect) },
    legend,
  });
  return {
    color: channel(({ colour }) => colour),
    shape: channel(({ shape }) => symbolOf(shape)),
    strokeDash: channel(({ dash }) => dash),
  };
}

export function namesOf(looks: readonly Look[]): string[] {
  return looks.map(({ name }) => name);
}

/** In a browser, a click on the legend fades the other contenders. The first coloured layer must declare it. */
export const PICK = {
  name: 'picked',
  select: { type: 'point' as const, fields: ['contender'] },
  bind: 'legend' as const,
};

/** The opacity of a faded mark is at most this. */
export const FADED = 1 / 8;

export function fadedUnlessPicked(opacity = 1): {
  condition: { param: string; value: number };
  value: number;
} {
  return { condition: { param: PICK.name, value: opacity }, value: opacity * FADED };
}

export function tooltipOf(...fields: string[]): { field: string; type: 'nominal' }[] {
  return fields.map((field) => ({ field, type: 'nominal' }));
}

const MOST_MARKERS = 7;

/** Whether a line of `steps` points has a marker at this one. `stagger` keeps close lines' markers apart. */
export function isMarked(step: number, steps: number, stagger: number): boolean {
  return (step + stagger) % Math.ceil(steps / MOST_MARKERS) === 0 || step === steps - 1;
}
