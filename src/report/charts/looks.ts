import type { Contender } from '../../analysis/attempts.ts';
import { distinct } from '../../core/lists.ts';
import { nameOf } from '../tables.ts';
import { chartText } from './chart.ts';

/** Okabe and Ito's palette without its yellow and black, then two of Paul Tol's. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#332288', '#882255'];
const SHAPES = [
  'circle',
  'square',
  'triangle-up',
  'diamond',
  'triangle-down',
  'cross',
  'triangle-right',
  'triangle-left',
];

/** How a contender appears in every chart. */
export interface Look {
  readonly name: string;
  readonly colour: string;
  readonly shape: string;
}

/** It follows from the config alone, so it stays the same as results come in. */
export function lookOf(contender: Contender, all: readonly Contender[]): Look {
  if (!placesIn.has(all)) placesIn.set(all, placesOf(all));
  const [colour, shape] = placesIn.get(all)![all.indexOf(contender)]!;
  return { name: chartText(nameOf(contender)), colour: COLOURS[colour]!, shape: SHAPES[shape]! };
}

const placesIn = new WeakMap<readonly Contender[], [number, number][]>();

/** Where colours must repeat, they had better mean something: an encoding, while a shape means the rest. */
function placesOf(all: readonly Contender[]): [colour: number, shape: number][] {
  const encodings = distinct(all.map(({ encoding }) => encoding));
  const variants = distinct(all.map(variantOf));
  const isGrid =
    encodings.length > 2 && encodings.length <= COLOURS.length && variants.length <= SHAPES.length;
  if (isGrid && all.length > COLOURS.length) {
    return all.map((one) => [encodings.indexOf(one.encoding), variants.indexOf(variantOf(one))]);
  }
  return all.map((_, index) => [
    index % COLOURS.length,
    (index + Math.floor(index / COLOURS.length)) % SHAPES.length,
  ]);
}

/** What a label says besides the encoding. */
export function variantOf({ encoding, label }: Contender): string {
  return wordsWithout(encoding, label).join(' ');
}

/** The words of a label such as `cp/cdcl loop=check`, less an encoding, a solver or an option. */
export function wordsWithout(setting: string, label: string): string[] {
  const parts = (word: string): string[] => word.split('/').filter((part) => part !== setting);
  return label
    .split(' ')
    .map((word) => parts(word).join('/'))
    .filter(Boolean);
}
