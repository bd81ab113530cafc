import { type Arena, type ClauseRef, GLUE, HEADER, LAST_USED, SIZE } from './arena.ts';
import type { Trail } from './trail.ts';
import type { Watches } from './watches.ts';

/** Learnt clauses of at most this glue are kept for good (Audemard and Simon, 2009). */
export const CORE_GLUE = 2;
const DELETED = -1;
/** A head start in conflicts, so that glue still counts among the clauses that were used just now. */
const LEAST_AGE = 100;

/**
 * The number of conflicts until the next reduction. Few learnt clauses make propagation fast, so it grows
 * slowly; but a reduction reads the whole formula, so a large one waits longer.
 */
export function reductionInterval(conflicts: number, givenClauses: number): number {
  return 300 + Math.floor(6 * Math.sqrt(conflicts) + givenClauses / 128);
}

/** Deletes the half of the learnt clauses that is worst by glue and idleness, and all satisfied for good. */
export function reduceClauses(trail: Trail, arena: Arena, watches: Watches, conflicts: number): void {
  const { words } = arena;
  const candidates: ClauseRef[] = [];
  for (let clause = HEADER; clause < arena.end; clause = arena.next(clause)) {
    if (words[clause + GLUE]! > CORE_GLUE && forcedVariable(trail, words, clause) === 0) {
      candidates.push(clause);
    }
  }
  const badness = (clause: ClauseRef): number =>
    (conflicts - words[clause + LAST_USED]! + LEAST_AGE) * words[clause + GLUE]! ** 2;
  const median = new Float64Array(candidates.map(badness)).sort()[candidates.length >> 1]!;
  for (const clause of candidates) if (badness(clause) > median) words[clause + GLUE] = DELETED;
  compact(trail, arena, watches);
}

/** Slides the surviving clauses together, and points reasons and watches to their new places. */
function compact(trail: Trail, arena: Arena, watches: Watches): void {
  const { words, end } = arena;
  watches.clear();
  let target = HEADER;
  for (let clause = HEADER, size = 0; clause < end; clause += size + HEADER) {
    size = words[clause + SIZE]!;
    if (words[clause + GLUE] === DELETED || isSatisfiedForGood(trail, words, clause)) continue;
    const forced = forcedVariable(trail, words, clause);
    if (forced !== 0) trail.reasons[forced] = target;
    if (target < clause) {
      for (let offset = -HEADER; offset < size; offset++) words[target + offset] = words[clause + offset]!;
    }
    watches.attach(target, words[target]!, words[target + 1]!, size === 2);
    target += size + HEADER;
  }
  arena.end = target;
}

/** The variable whose present value has this clause as its reason, or 0. */
function forcedVariable({ values, reasons }: Trail, words: Int32Array, clause: ClauseRef): number {
  const literal = values[words[clause]!]! > 0 ? words[clause]! : words[clause + 1]!;
  return values[literal]! > 0 && reasons[literal >> 1] === clause ? literal >> 1 : 0;
}

function isSatisfiedForGood(trail: Trail, words: Int32Array, clause: ClauseRef): boolean {
  const end = clause + words[clause + SIZE]!;
  for (let position = clause; position < end; position++) {
    if (trail.fixedValue(words[position]!) > 0) return true;
  }
  return false;
}
