import { defineEncoding } from '../../../contracts/encoding.ts';
import { combinations, range } from '../../../core/lists.ts';
import { CnfBuilder } from '../../../models/cnf/builder.ts';
import { squaro } from '../problem.ts';
import { addCorners, forEachCell, readCorners } from './corners.ts';

/** At index n, every way to take n of a cell's four corners. There is none for five. */
const ANY = range(6).map((count) => combinations(range(4), count));

export const directCnf = defineEncoding({
  problem: squaro,
  name: 'direct-cnf',
  description:
    'a variable per corner; for clue k, any k+1 corners include a white one and any 5-k a black one',
  model: 'cnf',
  encode(puzzle) {
    const cnf = new CnfBuilder();
    const black = addCorners(puzzle, (name) => cnf.variable(name));
    forEachCell(puzzle, black, (clue, around) => {
      for (const some of ANY[clue + 1]!) cnf.clause(some.map((corner) => -around[corner]!));
      for (const some of ANY[5 - clue]!) cnf.clause(some.map((corner) => around[corner]!));
    });
    return { model: cnf.build(), decode: (assignment) => readCorners(black, assignment) };
  },
});
