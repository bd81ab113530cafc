import { type Arena, type ClauseRef, GLUE, HEADER, LAST_USED, SIZE } from './arena.ts';
import type { Trail } from './trail.ts';
import type { Watches } from './watches.ts';

/** Learnt clauses of at most this glue are kept for good (Audemard and Simon, 2009). */
export const CORE_GLUE = 2;
const DELETED = -1;

/** Deletes the less useful half of the learnt clauses, and every clause that is satisfied for good. */
export function reduceClauses(trail: Trail, arena: Arena, watches: Watches): void {
  const { words } = arena;
  const candidates: ClauseRef[] = [];
  for (let clause = HEADER; clause < arena.end; clause = arena.next(clause)) {
    if (words[clause + GLUE]! > CORE_GLUE && forcedVariable(trail, words, clause) === 0)
      candidates.push(clause);
  }
  candidates.sort(
    (a, b) => words[b + GLUE]! - words[a + GLUE]! || words[a + LAST_USED]! - words[b + LAST_USED]!,
  );
  for (const clause of candidates.slice(0, candidates.length >> 1)) words[clause + GLUE] = DELETED;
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
