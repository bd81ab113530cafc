import { CnfBuilder, defineEncoding, squaro } from 'encbench';

// In Squaro, each clue says how many of its cell's four corners are black.
export default defineEncoding({
  problem: squaro,
  name: 'my-encoding',
  description: 'a clause against each wrong pattern of four corners',
  model: 'cnf',
  encode({ size, clues }) {
    const cnf = new CnfBuilder();
    const black = Array.from({ length: size + 1 }, () =>
      Array.from({ length: size + 1 }, () => cnf.variable()),
    );

    for (const [row, line] of clues.entries()) {
      for (const [column, clue] of line.entries()) {
        const corners = black.slice(row, row + 2).flatMap((above) => above.slice(column, column + 2));
        for (let pattern = 0; pattern < 16; pattern++) {
          const literals = corners.map((corner, bit) => (pattern & (1 << bit) ? corner : -corner));
          const blackCorners = literals.filter((literal) => literal > 0).length;
          if (blackCorners !== clue) cnf.clause(literals.map((literal) => -literal));
        }
      }
    }

    return {
      model: cnf.build(),
      decode: (values) => black.map((line) => line.map((corner) => values[corner] === 1)),
    };
  },
});
