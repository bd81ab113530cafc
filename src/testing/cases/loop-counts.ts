import { expect } from 'vitest';
import { slitherlink } from '../../problems/slitherlink/index.ts';
import { checkedSet, instanceIn } from '../puzzles.ts';
import { solveWith } from '../solve.ts';

/** Holds an encoding to a table of Slitherlink puzzles, with their solutions and spurious candidates. */
export async function expectCounts(encoding, solver, options, rows) {
  for (const row of rows) {
    const puzzle = instanceIn(slitherlink, row.puzzle);
    const { solutions, spurious } = await solveWith(encoding, solver, puzzle, { options });
    const context = `${row.puzzle} on ${solver.name} with ${JSON.stringify(options)}`;
    expect(solutions.length, context).toBe(row.solutions);
    expect(new Set(checkedSet(slitherlink, puzzle, solutions)).size, context).toBe(row.solutions);
    if (options.loop === 'check') expect(spurious.length, context).toBe(row.spurious);
  }
}
