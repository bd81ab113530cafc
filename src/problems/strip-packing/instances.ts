import { range } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { requireGeneratedSize } from '../generated-size.ts';
import { everyChoice, withOneSimpler, withoutOne } from '../optimisation/lists.ts';
import { checkPacking, heightLimit, type Packing, type Rectangle, type Strip } from './strip.ts';

const MAX_GENERATED_RECTANGLES = 1000;
const RANDOM_WIDTH = 20;

/** The pieces of a square, whose side is therefore the least height. Each cut parts the largest piece. */
export function cutSquare(count: number, random: Random): Strip {
  requireGeneratedSize(count, 2, MAX_GENERATED_RECTANGLES);
  const side = Math.round(5 * Math.sqrt(count));
  const pieces: Rectangle[] = [{ width: side, height: side }];
  while (pieces.length < count) {
    const piece = pieces.sort((a, b) => a.width * a.height - b.width * b.height).pop()!;
    const across = random.integer(1, piece.width + piece.height - 2) < piece.width ? 'width' : 'height';
    const cut = random.integer(1, piece[across] - 1);
    pieces.push({ ...piece, [across]: cut }, { ...piece, [across]: piece[across] - cut });
  }
  return { width: side, rectangles: random.shuffled(pieces) };
}

/** Independent sides, so that the best packing has gaps. */
export function randomStrip(count: number, random: Random): Strip {
  requireGeneratedSize(count, 2, MAX_GENERATED_RECTANGLES);
  const rectangles = range(count).map(() => ({
    width: random.integer(1, 12),
    height: random.integer(1, 12),
  }));
  return { width: RANDOM_WIDTH, rectangles };
}

/** Now and then a rectangle is wider than the strip. */
export function sampleStrip(random: Random): Strip {
  const width = random.integer(1, 3);
  const rectangles = range(random.integer(1, 3)).map(() => ({
    width: random.chance(0.05) ? width + 1 : random.integer(1, width),
    height: random.integer(1, 2),
  }));
  return { width, rectangles };
}

export function bruteForcePackings(
  strip: Strip,
  options: { readonly height: number },
): Packing[] | undefined {
  const limit = heightLimit(strip, options);
  return everyChoice(
    strip.rectangles.flatMap(({ width, height }) => [strip.width - width + 1, limit - height + 1]),
  )
    ?.map((values) =>
      strip.rectangles.map((_, index) => [values[2 * index]!, values[2 * index + 1]!] as const),
    )
    .filter((packing) => checkPacking(strip, packing, options) === undefined);
}

/** Without a rectangle, with a narrower strip, or with a smaller rectangle. */
export function* shrinkStrip({ width, rectangles }: Strip): Generator<Strip> {
  const smaller = (rectangle: Rectangle): Rectangle[] =>
    (['width', 'height'] as const)
      .filter((side) => rectangle[side] > 1)
      .map((side) => ({ ...rectangle, [side]: rectangle[side] - 1 }));
  if (rectangles.length > 1) for (const fewer of withoutOne(rectangles)) yield { width, rectangles: fewer };
  if (width > 1) yield { width: width - 1, rectangles };
  for (const simpler of withOneSimpler(rectangles, smaller)) yield { width, rectangles: simpler };
}
