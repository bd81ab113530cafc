import { type Code, codeCount, encodeLiteral } from './literal-codes.ts';

/** Lists in one array: list i runs from `items[starts[i]]` to just before `items[starts[i + 1]]`. */
export interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** The literals of each clause, from clauses that each end in 0. Repeats and tautologies are left out. */
export function literalsByClause(variables: number, literals: Int32Array): Lists {
  const starts = [0];
  const items = new Int32Array(literals.length);
  const lastClauseWith = new Int32Array(codeCount(variables));
  for (let index = 0, number = 1; index < literals.length; index++, number++) {
    let end = starts.at(-1)!;
    let isTautology = false;
    for (; literals[index] !== 0; index++) {
      const literal = encodeLiteral(literals[index]!);
      if (lastClauseWith[literal ^ 1] === number) isTautology = true;
      if (lastClauseWith[literal] !== number) items[end++] = literal;
      lastClauseWith[literal] = number;
    }
    if (!isTautology) starts.push(end);
  }
  return { starts: Int32Array.from(starts), items: items.subarray(0, starts.at(-1)) };
}

/** The clauses in which each literal occurs. */
export function clausesByLiteral(variables: number, clauses: Lists): Lists {
  const starts = new Int32Array(codeCount(variables) + 1);
  for (const literal of clauses.items) starts[literal + 1]!++;
  for (let literal: Code = 1; literal < starts.length; literal++) starts[literal]! += starts[literal - 1]!;

  const items = new Int32Array(clauses.items.length);
  const next = starts.slice();
  for (let clause = 0; clause + 1 < clauses.starts.length; clause++) {
    for (let at = clauses.starts[clause]!; at < clauses.starts[clause + 1]!; at++) {
      items[next[clauses.items[at]!]!++] = clause;
    }
  }
  return { starts, items };
}

export function lengthsOf({ starts }: Lists): Int32Array {
  return starts.subarray(1).map((end, list) => end - starts[list]!);
}
