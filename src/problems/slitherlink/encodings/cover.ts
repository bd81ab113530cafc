import type { Encoded } from '../../../contracts/encoding.ts';
import type { OptionValues } from '../../../core/options.ts';
import type { CoverBuilder } from '../../../models/cover/builder.ts';
import { featuresOf, rulesOption } from '../../../models/cover/model.ts';
import { loopOption } from '../../../models/single-loop.ts';
import type { Literal } from '../../../models/variables.ts';
import type { Pattern } from '../../patterns.ts';
import type { Grid, Site } from '../grid.ts';
import type { SlitherlinkSolution } from '../puzzle.ts';
import { readLoop, requireLoop } from './rules.ts';

/** The options of every exact-cover encoding of Slitherlink. */
export const coverOptions = { rules: rulesOption, loop: loopOption };

/** The features that an option sets when it draws this pattern on the edges of a site. */
export function drawnAs(site: Site, pattern: Pattern, lines: readonly Literal[]): Literal[] {
  return site.edges.map((edge, index) => (pattern[index] ? lines[edge]! : -lines[edge]!));
}

/** Adds the loop rule, which no cover can state, and reads solutions off the features in `lines`. */
export function finishCover(
  cover: CoverBuilder,
  grid: Grid,
  lines: readonly Literal[],
  { rules, loop }: OptionValues<typeof coverOptions>,
): Encoded<'cover', SlitherlinkSolution> {
  requireLoop(cover.rules, grid, lines, loop);
  const model = cover.build(rules);
  return { model, decode: (chosen) => readLoop(grid, lines, featuresOf(model, chosen)) };
}
