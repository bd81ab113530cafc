import type { Look } from './looks.ts';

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
