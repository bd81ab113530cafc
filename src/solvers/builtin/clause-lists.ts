import { codeCount, encodeLiteral } from './literal-codes.ts';
import type { PackedLists } from './packed-lists.ts';

/** The literals of each clause, from clauses that each end in 0. Repeats and tautologies are left out. */
export function literalsByClause(variables: number, literals: Int32Array): PackedLists {
  const starts = [0];
  const codes = new Int32Array(literals.length);
  const lastClauseWith = new Int32Array(codeCount(variables));
  for (let index = 0, number = 1; index < literals.length; index++, number++) {
    let end = starts.at(-1)!;
    let isTautology = false;
    for (; literals[index] !== 0; index++) {
      const literal = encodeLiteral(literals[index]!);
      if (lastClauseWith[literal ^ 1] === number) isTautology = true;
      if (lastClauseWith[literal] !== number) codes[end++] = literal;
      lastClauseWith[literal] = number;
    }
    if (!isTautology) starts.push(end);
  }
  return { start: Int32Array.from(starts), values: codes.subarray(0, starts.at(-1)) };
}
