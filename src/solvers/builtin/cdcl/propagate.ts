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

    for (let at = starts[falsified]!; at < end; ) {
      const blocker = list[at]!;
      const blockerValue = values[blocker]!;
      if (blockerValue > 0) {
        at += 2;
        continue;
      }

      const clause = list[at + 1]!;
      if (clause < 0) {
        if (blockerValue < 0) {
          ends[falsified] = end;
          return -clause;
        }
        trail.assign(blocker, -clause);
        at += 2;
        continue;
      }

      // One of the two is `falsified`, and this finds the other without a branch.
      const other = clauses[clause]! ^ clauses[clause + 1]! ^ falsified;
      const otherValue = values[other]!;
      if (otherValue > 0) {
        list[at] = other;
        at += 2;
        continue;
      }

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
        end -= 2;
        list[at] = list[end]!;
        list[at + 1] = list[end + 1]!;
      } else if (otherValue === 0) {
        trail.assign(other, clause);
        at += 2;
      } else {
        ends[falsified] = end;
        return clause;
      }
    }
    ends[falsified] = end;
  }
  return NO_CLAUSE;
}
