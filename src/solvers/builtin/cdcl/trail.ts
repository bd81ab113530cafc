import { type Code, codeCount } from '../literal-codes.ts';
import { type ClauseRef, NO_CLAUSE } from './arena.ts';

/** The partial assignment, in the order in which it was made. */
export class Trail {
  /** By literal: 1 if it is true, -1 if it is false, 0 if it is unassigned. */
  readonly values: Int8Array;
  /** By variable: the decision level at which it was assigned, and the clause that forced it. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  /** The true literals. The consequences of the first `propagated` have been drawn. */
  readonly literals: Int32Array;
  size = 0;
  propagated = 0;
  /** By level: where it begins in `literals`. */
  readonly levelStarts: Int32Array;
  level = 0;

  constructor(variables: number) {
    this.values = new Int8Array(codeCount(variables));
    this.levels = new Int32Array(variables + 1);
    this.reasons = new Int32Array(variables + 1);
    this.literals = new Int32Array(variables);
    this.levelStarts = new Int32Array(variables + 1);
  }

  assign(literal: Code, reason: ClauseRef): void {
    this.values[literal] = 1;
    this.values[literal ^ 1] = -1;
    this.levels[literal >> 1] = this.level;
    this.reasons[literal >> 1] = reason;
    this.literals[this.size++] = literal;
  }

  /** Opens a level. It stays empty if the literal is true already. */
  decide(literal: Code): void {
    this.levelStarts[++this.level] = this.size;
    if (this.values[literal] === 0) this.assign(literal, NO_CLAUSE);
  }

  /** The level must not be empty. */
  decisionAt(level: number): Code {
    return this.literals[this.levelStarts[level]!]!;
  }

  get isComplete(): boolean {
    return this.size === this.literals.length;
  }

  /** The value that a literal has at level 0, and so for good. */
  fixedValue(literal: Code): number {
    return this.levels[literal >> 1] === 0 ? this.values[literal]! : 0;
  }

  /** Undoes every level above this one. */
  backtrack(level: number): void {
    const { values, literals, size } = this;
    const kept = this.levelStarts[level + 1]!;
    for (let index = kept; index < size; index++) {
      const literal = literals[index]!;
      values[literal] = 0;
      values[literal ^ 1] = 0;
    }
    this.size = kept;
    this.propagated = Math.min(this.propagated, kept);
    this.level = level;
  }
}
