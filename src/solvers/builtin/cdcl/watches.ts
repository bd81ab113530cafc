import type { CnfModel } from '../../../models/cnf/model.ts';
import { type Code, codeCount, encodeLiteral } from '../literal-codes.ts';
import { type ClauseRef, enlarged } from './arena.ts';

/**
 * For each literal, the clauses to visit when it becomes false. All lists share one array.
 *
 * A watch is two words: a blocker, which is another literal of the clause, and the clause. While the
 * blocker is true, the clause need not be read. A binary clause is never read, as its blocker is all the
 * rest of it; its reference is negated to say so.
 */
export class Watches {
  words: Int32Array;
  /** By literal: where its list begins, where it ends, and where its room ends. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly #limits: Int32Array;
  #used = 0;

  /** Gives each literal room for all the model's clauses that hold it, so that few lists have to move. */
  constructor({ variables, literals }: CnfModel) {
    const starts = new Int32Array(codeCount(variables));
    const limits = new Int32Array(starts.length);
    for (let index = 0; index < literals.length; index++) limits[encodeLiteral(literals[index]!)]! += 2;
    let used = 0;
    for (let literal = 2; literal < starts.length; literal++) {
      starts[literal] = used;
      used += limits[literal]!;
      limits[literal] = used;
    }
    this.words = new Int32Array(used + (used >> 2) + 4096);
    this.starts = starts;
    this.ends = starts.slice();
    this.#limits = limits;
    this.#used = used;
  }

  /** Watches the first two literals of a clause. */
  attach(clause: ClauseRef, first: Code, second: Code, isBinary: boolean): void {
    const tagged = isBinary ? -clause : clause;
    this.add(first, second, tagged);
    this.add(second, first, tagged);
  }

  /** May replace `words`, but moves no list other than this literal's. */
  add(literal: Code, blocker: Code, tagged: number): void {
    let end = this.ends[literal]!;
    if (end === this.#limits[literal]) end = this.#moveToMoreRoom(literal);
    this.words[end] = blocker;
    this.words[end + 1] = tagged;
    this.ends[literal] = end + 2;
  }

  clear(): void {
    this.ends.set(this.starts);
  }

  /** The room doubles, so all that a list has left behind is less than it has. Returns its new end. */
  #moveToMoreRoom(literal: Code): number {
    const from = this.starts[literal]!;
    const length = this.ends[literal]! - from;
    const to = this.#used;
    this.#used += 2 * length + 8;
    if (this.#used > this.words.length) this.words = enlarged(this.words, this.#used);
    this.words.copyWithin(to, from, from + length);
    this.starts[literal] = to;
    this.#limits[literal] = this.#used;
    return to + length;
  }
}
