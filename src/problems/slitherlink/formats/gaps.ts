import { InputError } from '../../../core/errors.ts';
import { sumOf } from '../../../core/lists.ts';
import { type ContentLine, cellsOf } from '../../reader.ts';

export type Block = readonly ContentLine[];

/** A gap between rows may separate two grids or be a stray line. The shapes decide where they can. */
export function gridsOf(lines: Block): Block[] {
  // In a double-spaced file, one blank line means nothing.
  const spacing = lines
    .slice(1)
    .reduce((least, line, index) => Math.min(least, line.number - lines[index]!.number), Infinity);
  const blocks = splitBetween(lines, (above, below) => below.number - above.number > spacing);
  const runs = splitBetween(blocks, (above, below) => widthOf(above) !== widthOf(below));
  return runs.flatMap((run) => resolve(run, spacing));
}

/** The grids among neighbouring blocks of equal width. */
function resolve(blocks: readonly Block[], spacing: number): readonly Block[] {
  const [first, second] = blocks;
  if (!first || !second) return blocks;
  const width = widthOf(first);
  const areAlike = blocks.every((block) => block.length === first.length);
  const formSquare = sumOf(blocks, (block) => block.length) === width;
  const farApart = splitBetween(
    blocks,
    (above, below) => below[0]!.number - above.at(-1)!.number > spacing + 1,
  );
  if (formSquare && (farApart.length === 1 || !areAlike)) return [blocks.flat()];
  if (farApart.length > 1) return farApart.flatMap((near) => resolve(near, spacing));
  if (areAlike && (first.length === width || blocks.length > 2)) return blocks;
  throw new InputError(
    'it is unclear whether a new grid starts here; remove the gap above if not, and leave two blank lines if so',
    { line: second[0]!.number },
  );
}

function splitBetween<T>(values: readonly T[], areApart: (above: T, below: T) => boolean): T[][] {
  const parts: T[][] = [];
  values.forEach((value, index) => {
    if (index === 0 || areApart(values[index - 1]!, value)) parts.push([]);
    parts.at(-1)!.push(value);
  });
  return parts;
}

export function widthOf(rows: Block): number {
  return cellsOf(rows[0]!.text).length;
}
