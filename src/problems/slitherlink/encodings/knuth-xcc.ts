import { defineEncoding } from '../../../core/encoding.ts';
import { CoverBuilder } from '../../../models/cover/builder.ts';
import { patternsOf } from '../../patterns.ts';
import { DEGREES, gridOf, type Site } from '../grid.ts';
import { slitherlink } from '../problem.ts';
import { coverOptions, drawnAs, finishCover } from './cover.ts';

/** After Knuth's program SLITHERLINK-DLX. */
export const knuthXcc = defineEncoding({
  problem: slitherlink,
  name: 'knuth-xcc',
  description: 'vertices and clues choose their lines and colour the edges; only the loop is a side rule',
  model: 'cover',
  options: coverOptions,
  encode(puzzle, options) {
    const grid = gridOf(puzzle);
    const cover = new CoverBuilder();
    const lines = grid.edges.map(({ name }) => cover.feature(name));
    const edgeItems = grid.edges.map(({ name }) => cover.secondary(name));

    const addSite = (site: Site, lineCounts: readonly number[]): void => {
      const item = cover.primary(site.name);
      for (const pattern of patternsOf(site.edges.length, lineCounts)) {
        const colours = site.edges.map((edge, index) => ({
          item: edgeItems[edge]!,
          colour: pattern[index] ? '1' : '0',
        }));
        cover.option([item, ...colours], { sets: drawnAs(site, pattern, lines) });
      }
    };
    for (const vertex of grid.vertices) addSite(vertex, DEGREES);
    for (const cell of grid.cells) if (cell.clue !== null) addSite(cell, [cell.clue]);
    return finishCover(cover, grid, lines, options);
  },
});
