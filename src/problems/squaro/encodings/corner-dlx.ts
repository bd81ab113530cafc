import { defineEncoding } from '../../../core/encoding.ts';
import { CoverBuilder } from '../../../models/cover/builder.ts';
import { patternsOf } from '../../patterns.ts';
import { squaro } from '../problem.ts';
import { addCorners, forEachCell } from './corners.ts';

export const cornerDlx = defineEncoding({
  problem: squaro,
  name: 'corner-dlx',
  description: 'each cell chooses corners that meet its clue; colours make shared corners agree',
  model: 'cover',
  encode(puzzle) {
    const cover = new CoverBuilder();
    const corners = addCorners(puzzle, (name) => cover.secondary(name));
    const blackIn: (readonly number[])[] = [];
    forEachCell(puzzle, corners, (clue, around, row, column) => {
      const cell = cover.primary(`c${row + 1},${column + 1}`);
      for (const pattern of patternsOf(4, [clue])) {
        const option = cover.option([
          cell,
          ...around.map((item, index) => ({ item, colour: pattern[index] ? '1' : '0' })),
        ]);
        blackIn[option] = around.filter((_, index) => pattern[index]);
      }
    });
    return {
      model: cover.build(),
      decode(chosen) {
        const black = new Set(chosen.flatMap((option) => blackIn[option]!));
        return corners.map((row) => row.map((corner) => black.has(corner)));
      },
    };
  },
});
