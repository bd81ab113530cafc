/** Where the literals of a clause begin in the arena. */
export type ClauseRef = number;
export const NO_CLAUSE = 0;

/** The words before a clause's literals, as offsets from its reference. */
export const SIZE = -1;
/** The fewest decision levels that a learnt clause was seen to span (its LBD), or `PERMANENT`. */
export const GLUE = -2;
/** The number of the last conflict in which it took part. */
export const LAST_USED = -3;
export const HEADER = 3;

/** The glue of a clause that was given, not learnt. */
export const PERMANENT = 0;

/** All clauses in one array, so that following a reference costs a single cache miss. */
export class Arena {
  words: Int32Array;
  /** The reference that the next clause will get. */
  end = HEADER;

  constructor(clauses: number, literals: number) {
    this.words = new Int32Array(HEADER * clauses + literals + 4096);
  }

  add(literals: Int32Array, size: number, glue: number): ClauseRef {
    const clause = this.end;
    this.end += size + HEADER;
    if (this.end > this.words.length) this.words = enlarged(this.words, this.end);
    const { words } = this;
    words[clause + SIZE] = size;
    words[clause + GLUE] = glue;
    for (let index = 0; index < size; index++) words[clause + index] = literals[index]!;
    return clause;
  }

  /** The clause after this one. The first is at `HEADER`, and the one after the last at `end`. */
  next(clause: ClauseRef): ClauseRef {
    return clause + this.words[clause + SIZE]! + HEADER;
  }
}

/** A copy with room for `needed` words, and more to spare. */
export function enlarged(words: Int32Array, needed: number): Int32Array {
  const copy = new Int32Array(needed + (needed >> 1));
  copy.set(words);
  return copy;
}
