import type { Contender } from '../../analysis/attempts.ts';

import { nameOf } from '../tables.ts';
import { chartText } from './chart.ts';

/** Okabe and Ito's palette without its yellow and black, then two of Paul Tol's. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#332288', '#882255'];
/** Seven shapes beside eight colours give 56 pairs before one repeats. */
const SHAPES = ['circle', 'square', 'triangle-up', 'diamond', 'triangle-down', 'cross', 'triangle-right'];

/** How a contender appears in every chart. */
export interface Look {
  readonly name: string;
  readonly colour: string;
  readonly shape: string;
}

/** It follows from the place in the config, so it stays the same as results come in. */
export function lookOf(contender: Contender, all: readonly Contender[]): Look {
  const index = all.indexOf(contender);
  return {
    name: chartText(nameOf(contender)),
    colour: COLOURS[index % COLOURS.length]!,
    shape: SHAPES[index % SHAPES.length]!,
  };
}

interface ContenderChannel {
  readonly field: 'contender';
  readonly type: 'nominal';
  readonly scale: { domain: string[]; range: string[] };
  readonly legend: { title: null } | null;
}

/** Colour and shape for data with a `contender` field. The legend keeps the order of `looks`. */
export function contenderChannels(
  looks: readonly Look[],
  { legend = true } = {},
): Record<'color' | 'shape', ContenderChannel> {
  const channel = (aspect: 'colour' | 'shape'): ContenderChannel => ({
    field: 'contender',
    type: 'nominal',
    scale: { domain: looks.map(({ name }) => name), range: looks.map((look) => look[aspect]) },
    legend: legend ? { title: null } : null,
  });
  return { color: channel('colour'), shape: channel('shape') };
}

/** In a browser, a click on the legend fades the other contenders. The first coloured layer must declare it. */
export const PICK = {
  name: 'picked',
  select: { type: 'point' as const, fields: ['contender'] },
  bind: 'legend' as const,
};

export function fadedUnlessPicked(opacity = 1): {
  condition: { param: string; value: number };
  value: number;
} {
  return { condition: { param: PICK.name, value: opacity }, value: opacity / 8 };
}

export function tooltipOf(...fields: string[]): { field: string; type: 'nominal' }[] {
  return fields.map((field) => ({ field, type: 'nominal' }));
}
