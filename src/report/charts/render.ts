import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { renderAsync } from '@resvg/resvg-js';
import { type Font, openSync } from 'fontkit';
import PdfDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import * as vega from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import { sumOf } from '../../core/lists.ts';
import { memoryMb } from '../../core/processes.ts';
import { FONT } from './chart.ts';

const { resolve } = createRequire(import.meta.url);

/** The fonts ship with us, so that a figure is the same on every machine, even one without any. */
const REGULAR = resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
const BOLD = resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf');

const FONTS = { regular: openSync(REGULAR) as Font, bold: openSync(BOLD) as Font };

const PNG_ZOOM = 2;
const POINTS_PER_PIXEL = 0.75;
const COMFORTABLE_MB = 220;

interface TextItem {
  readonly fontSize?: number;
  readonly fontWeight?: string | number;
  /** The width at which the text is cut short; 0 for none. */
  readonly limit?: number;
}

// Without a canvas Vega guesses the width of text, and so clips labels or leaves gaps.

const { textMetrics } = vega as unknown as { textMetrics: { width(item: TextItem, text: unknown): number } };
textMetrics.width = ({ fontSize = 11, fontWeight, limit }, text) => {
  const font = fontWeight === 'bold' ? FONTS.bold : FONTS.regular;
  const glyphs = font.glyphsForString(String(text ?? ''));
  const width = (sumOf(glyphs, (glyph) => glyph.advanceWidth) * fontSize) / font.unitsPerEm;
  return Math.min(width, limit || width);
};

export async function renderSvg(spec: TopLevelSpec): Promise<string> {
  // Vega marks the rows of data that it is given, so it gets a copy.
  const view = new vega.View(vega.parse(compile(structuredClone(spec)).spec), { renderer: 'none' });
  try {
    return `${compact(await view.toSVG())}\n`;
  } finally {
    view.finalize();
  }
}

/** Drops what only a live view needs, and digits beyond a hundredth of a pixel. Text is left alone. */
function compact(svg: string): string {
  return svg.replace(/<[^>]+>/g, (tag) =>
    /^<path [^>]*(d=""|display="none")/.test(tag)
      ? ''
      : tag.replace(/ (class|pointer-events|aria-hidden)="[^"]*"/g, '').replace(/(\.\d\d)\d+/g, '$1'),
  );
}

export async function renderPng(svg: string): Promise<Buffer> {
  const image = await renderAsync(svg, {
    fitTo: { mode: 'zoom', value: PNG_ZOOM },
    font: { fontFiles: [REGULAR, BOLD], loadSystemFonts: false, defaultFontFamily: FONT },
  });
  return image.asPng();
}

/** The pixels of a PNG are freed only by a full collection, which V8 puts off because it cannot see them. */
export function reclaimMemory(): void {
  if ((memoryMb('self', 'VmRSS') ?? Infinity) < COMFORTABLE_MB) return;
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/** One page of the figure's size, with its fonts embedded. It is dated `created`, so that no clock is read. */
export function renderPdf(svg: string, title: string, created: string): Promise<Buffer> {
  const [, width, height] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg)!;
  const document = new PdfDocument({
    size: [Number(width) * POINTS_PER_PIXEL, Number(height) * POINTS_PER_PIXEL],
    margin: 0,
    info: { Title: title, Creator: 'encbench', CreationDate: new Date(created) },
  });
  // PDFKit takes parsed fonts too, though its types do not say so. Parsing is most of a PDF's cost.
  for (const [name, font] of Object.entries(FONTS)) document.registerFont(name, font as unknown as Buffer);
  drawSvg(document, svg, 0, 0, { fontCallback: (_family, bold) => (bold ? 'bold' : 'regular') });
  document.end();
  return buffer(document);
}
