import type { Config, TopLevelSpec } from 'vega-lite';
import { printable } from '../../core/markup.ts';

export interface Chart {
  /** The stem of its files. */
  readonly name: string;
  readonly title: string;
  /** Self-contained: its data and its theme are in it. */
  readonly spec: TopLevelSpec;
}

export type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];

export const FONT = 'DejaVu Sans';
export const INK = '#1c2430';
export const MUTED = '#5d6877';
export const FAINT = '#9aa3b0';
export const WASH = '#eef1f5';

/** The size of a plotting area that stands alone. */
export const PLOT = { width: 480, height: 340 };

const LONGEST_LABEL = 420;
const SUBTITLE_COLUMNS = 100;
const TITLE_COLUMNS = 64;

const THEME: Config = {
  // Verdana is as wide as DejaVu Sans, so an SVG keeps its layout where that is missing.
  font: `${FONT}, Verdana, sans-serif`,
  background: 'white',
  padding: 16,
  aria: false,
  view: { stroke: null },
  title: {
    anchor: 'start',
    color: INK,
    fontSize: 14,
    lineHeight: 19,
    offset: 14,
    subtitleColor: MUTED,
    subtitleFontSize: 10.5,
    subtitleLineHeight: 15,
    subtitlePadding: 6,
  },
  axis: {
    domainColor: FAINT,
    tickColor: FAINT,
    tickSize: 4,
    gridColor: '#e8ebf0',
    labelColor: MUTED,
    labelFontSize: 10.5,
    labelPadding: 4,
    labelLimit: LONGEST_LABEL,
    labelSeparation: 6,
    titleColor: INK,
    titleFontSize: 11,
    titleFontWeight: 'normal',
    titlePadding: 10,
    titleLimit: LONGEST_LABEL,
  },
  legend: {
    labelColor: INK,
    labelFontSize: 10.5,
    labelLimit: LONGEST_LABEL,
    titleColor: INK,
    titleFontWeight: 'normal',
    offset: 20,
    rowPadding: 4,
    symbolLimit: 0,
    symbolOpacity: 1,
    symbolSize: 70,
  },
  text: { color: INK, fontSize: 10.5 },
  point: { filled: true, opacity: 1, size: 48 },
  line: { strokeWidth: 1.6, strokeJoin: 'round' },
};

/** The look of a title above one panel of several. */
export const PANEL_TITLE = { anchor: 'start', frame: 'group', fontSize: 11, offset: 6 } as const;

/** `notes` are the sentences under the title; those that do not apply are `false`. */
export function chartOf(
  name: string,
  title: string,
  notes: readonly (string | false)[],
  body: TopLevelSpec,
): Chart {
  const subtitle = notes.flatMap((note) => (note ? wrapped(note, SUBTITLE_COLUMNS) : []));
  return {
    name,
    title: printable(title),
    spec: {
      $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
      usermeta: { encbench: name },
      title: { text: wrapped(title, TITLE_COLUMNS), subtitle },
      ...body,
      config: THEME,
    },
  };
}

/** Vega does not wrap text, but takes it as lines. */
export function wrapped(text: string, columns: number): string[] {
  const lines = printable(text).match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, 'gu'));
  return (lines ?? ['']).map((line) => chartText(line.trimEnd()));
}

/** A user's text for a spec. Vega's parser mistakes strings such as `if` and `constructor` for code. */
export function chartText(text: string): string {
  const shown = printable(text);
  return shown === 'if' || shown in Object.prototype ? `${shown} ` : shown;
}

/** As many digits as a figure can show, which keeps specs small. */
export function plotted(value: number): number {
  return Number(value.toPrecision(4));
}

/** At most `most` of the values, at even steps, with the first and the last among them. */
export function thinned<T>(values: readonly T[], most: number): readonly T[] {
  if (values.length <= most) return values;
  return Array.from(
    { length: most },
    (_, step) => values[Math.round((step * (values.length - 1)) / (most - 1))]!,
  );
}
