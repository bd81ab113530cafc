import { InputError } from '../../core/errors.ts';
import { type Line, quoted } from '../../core/lines.ts';
import { range } from '../../core/lists.ts';
import { fieldsOf, wholeNumber } from '../optimisation/numbers.ts';
import { PuzzleReader } from '../reader.ts';
import type { Packing, Rectangle, Strip } from './strip.ts';

const MAX_RECTANGLES = 10_000;
const MAX_LENGTH = 100_000;

/** The number of rectangles and the width, on one line or two, and then a row for each rectangle. */
export function readStrips(text: string): Strip[] {
  const reader = new PuzzleReader(text);
  return reader.readAll(() => {
    const first = reader.next();
    const header = fieldsIn(first, [1, 2], 'the number of rectangles, which starts an instance');
    const count = wholeNumber(header[0], 'the number of rectangles', [1, MAX_RECTANGLES], first);
    const second = header.length === 2 ? first : reader.next('the width of the strip');
    const field = header[1] ?? fieldsIn(second, [1], 'the width of the strip')[0];
    const width = wholeNumber(field, 'the width of the strip', [1, MAX_LENGTH], second);
    const rectangles = range(count).map((index) =>
      readRectangle(reader.next(`rectangle ${index + 1} of ${count}`)),
    );
    return [{ width, rectangles }];
  });
}

function readRectangle(line: Line): Rectangle {
  const [, width, height] = fieldsIn(line, [3], 'a rectangle as "ID WIDTH HEIGHT"');
  return {
    width: wholeNumber(width, 'a width', [1, MAX_LENGTH], line),
    height: wholeNumber(height, 'a height', [1, MAX_LENGTH], line),
  };
}

function fieldsIn(line: Line, counts: readonly number[], expected: string): string[] {
  const fields = fieldsOf(line);
  if (counts.includes(fields.length)) return fields;
  throw new InputError(`expected ${expected}, found ${quoted(line.text)}`, { line: line.number });
}

/** With the packing, if any, as comments. */
export function writeStrip(strip: Strip, packing?: Packing): string {
  const rows = strip.rectangles.map(
    ({ width, height }, index) =>
      `${index + 1} ${width} ${height}${packing ? ` # at ${packing[index]!.join(' ')}` : ''}`,
  );
  return `${[rows.length, strip.width, ...rows].join('\n')}\n`;
}
