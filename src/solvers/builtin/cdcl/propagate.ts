import { type Arena, type ClauseRef, NO_CLAUSE, SIZE } from './arena.ts';
import type { Trail } from './trail.ts';
import type { Watches } from './watches.ts';

/**
 * Unit propagation with two watched literals, which are the first two of each clause.
 * Returns a clause that has become false, or `NO_CLAUSE` once every consequence is on the trail.
 */
export function propagate(trail: Trail, arena: Arena, watches: Watches): ClauseRef {
  const { values, literals } = trail;
  const { starts, ends } = watches;
  const clauses = arena.words;
  let list = watches.words;

  while (trail.propagated < trail.size) {
    const falsified = literals[trail.propagated++]! ^ 1;
    let end = ends[falsified]!;

    for (let at = starts[falsified]!; at < end; at += 2) {
      let other = list[at]!;
      if (values[other]! > 0) continue;

      const isBinary = list[at + 1]! < 0;
      const clause = Math.abs(list[at + 1]!);
      if (!isBinary) {
        // One of the two is `falsified`, and this finds the other without a branch.
        other = clauses[clause]! ^ clauses[clause + 1]! ^ falsified;
        list[at] = other;
        if (values[other]! > 0) continue;

        const clauseEnd = clause + clauses[clause + SIZE]!;
        let position = clause + 2;
        while (position < clauseEnd && values[clauses[position]!]! < 0) position++;

        if (position < clauseEnd) {
          const replacement = clauses[position]!;
          clauses[clause] = other;
          clauses[clause + 1] = replacement;
          clauses[position] = falsified;
          watches.add(replacement, other, clause);
          list = watches.words;
          // The list's last watch fills the gap, and is visited next.
          end -= 2;
          ends[falsified] = end;
          list[at] = list[end]!;
          list[at + 1] = list[end + 1]!;
          at -= 2;
          continue;
        }
      }
      if (values[other]! < 0) return clause;
      trail.assign(other, clause);
    }
  }
  return NO_CLAUSE;
}
