import type { Picture } from '../../contracts/problem.ts';
import { counted } from '../../core/lines.ts';
import { excerpt } from '../excerpt.ts';
import { type Box, boxShape, figure, pixels } from '../optimisation/figure.ts';
import { largestOf } from '../optimisation/numbers.ts';
import { raster } from '../optimisation/raster.ts';
import { INK, stroked } from '../svg.ts';
import { heightOf, type Packing, placed, type Strip } from './strip.ts';

/** The most lines of a drawing, and the most pairs of characters on one. */
const MAX_CELLS = 40;
const MAX_SIDE_PIXELS = 420;
const MAX_UNIT_PIXELS = 28;
const MARGIN_PIXELS = 12;

export function drawStrip(
  strip: Strip,
  packing: Packing | undefined,
  { colour }: { readonly colour: boolean },
): string {
  if (!packing) {
    const lines = strip.rectangles.map(
      ({ width, height }, index) => `${index + 1}: ${width} wide, ${height} high`,
    );
    return [captionOf(strip, packing), ...excerpt(lines, lines.length, 'rectangle')].join('\n');
  }
  const height = heightOf(strip, packing);
  const unit = Math.ceil(Math.max(strip.width, height) / MAX_CELLS);
  // A character is about twice as high as it is wide.
  const columns = Math.ceil((2 * strip.width) / unit);
  const lines = raster(
    boxesOf(strip, packing, 2 / unit, 1 / unit),
    columns,
    Math.ceil(height / unit),
    colour,
  );
  const caption = captionOf(strip, packing) + (unit > 1 ? `; a line is ${unit} units high` : '');
  return [caption, ...lines.map((line) => `|${line}|`), `+${'-'.repeat(columns)}+`].join('\n');
}

/** Without a packing, the rectangles lie in rows, apart from each other. */
export function pictureStrip(strip: Strip, packing: Packing | undefined): Picture {
  const corners = packing ?? laidOut(strip);
  const right = Math.max(
    strip.width,
    largestOf(placed(strip, corners), ({ x, width }) => x + width),
  );
  const top = heightOf(strip, corners);
  const unit = Math.min(MAX_UNIT_PIXELS, MAX_SIDE_PIXELS / Math.max(right, top));
  const boxes = boxesOf(strip, corners, unit, unit).map((box) => boxShape(box, box.group + 1));
  const walls = stroked(`M0 -6V${pixels(top * unit)}H${pixels(strip.width * unit)}V-6`, INK, 2);
  const shapes = `<g transform="translate(${MARGIN_PIXELS} ${MARGIN_PIXELS})">${boxes.join('')}${packing ? walls : ''}</g>`;
  return figure(
    right * unit + 2 * MARGIN_PIXELS,
    top * unit + 1.5 * MARGIN_PIXELS,
    [shapes],
    captionOf(strip, packing),
  );
}

/** Scaled, and measured from the top. */
function boxesOf(strip: Strip, packing: Packing, scaleX: number, scaleY: number): Box[] {
  const top = heightOf(strip, packing);
  return placed(strip, packing).map(({ x, y, width, height }, group) => ({
    x: x * scaleX,
    y: (top - y - height) * scaleY,
    width: width * scaleX,
    height: height * scaleY,
    group,
  }));
}

function laidOut(strip: Strip): Packing {
  const gap = strip.width / 20;
  let [x, y, top] = [0, 0, 0];
  return strip.rectangles.map(({ width, height }) => {
    if (x > 0 && x + width > 2 * strip.width) [x, y] = [0, top + gap];
    const corner = [x, y] as const;
    [x, top] = [x + width + gap, Math.max(top, y + height)];
    return corner;
  });
}

function captionOf(strip: Strip, packing: Packing | undefined): string {
  const size = `${counted(strip.rectangles.length, 'rectangle')}, width ${strip.width}`;
  return packing ? `${size}, height ${heightOf(strip, packing)}` : size;
}
