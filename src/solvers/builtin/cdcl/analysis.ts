import { type Arena, type ClauseRef, GLUE, LAST_USED, NO_CLAUSE, SIZE } from './arena.ts';
import type { VariableOrder } from './order.ts';
import { CORE_GLUE } from './reduce.ts';
import type { Trail } from './trail.ts';

/** What is known of a variable during one analysis. */
const UNSEEN = 0;
/** It took part in the conflict, or follows from the learnt clause's other literals. */
const COVERED = 1;
const NOT_IMPLIED = 2;

/** Learns a clause from a conflict: resolution up to the first unique implication point, then minimisation. */
export class ConflictAnalysis {
  /** The learnt clause. Its first literal is the only one of the conflict's level. */
  readonly learnt: Int32Array;
  size = 0;
  glue = 0;

  readonly #trail: Trail;
  readonly #arena: Arena;
  readonly #order: VariableOrder;
  readonly #marks: Uint8Array;
  readonly #marked: Int32Array;
  #markedCount = 0;
  /** By level: the last call of `#countLevels` that met it. */
  readonly #levelStamps: Float64Array;
  #stamp = 0;
  readonly #stack: Int32Array;

  constructor(variables: number, trail: Trail, arena: Arena, order: VariableOrder) {
    this.learnt = new Int32Array(variables + 1);
    this.#trail = trail;
    this.#arena = arena;
    this.#order = order;
    this.#marks = new Uint8Array(variables + 1);
    this.#marked = new Int32Array(variables);
    this.#levelStamps = new Float64Array(variables + 1);
    this.#stack = new Int32Array(2 * variables);
  }

  /** `conflicts` is the number of this conflict. */
  analyse(conflict: ClauseRef, conflicts: number): void {
    this.#resolve(conflict, conflicts);
    this.glue = this.#countLevels(this.learnt, 0, this.size);
    this.#minimise();
    const marks = this.#marks;
    const marked = this.#marked;
    for (let index = this.#markedCount - 1; index >= 0; index--) marks[marked[index]!] = UNSEEN;
    this.#markedCount = 0;
  }

  #resolve(conflict: ClauseRef, conflicts: number): void {
    const { literals, levels, reasons, level } = this.#trail;
    const { words } = this.#arena;
    const { learnt } = this;
    const marks = this.#marks;
    let size = 1;
    let unresolved = 0;
    let index = this.#trail.size;
    let clause = conflict;
    do {
      const end = clause + words[clause + SIZE]!;
      if (words[clause + GLUE]! > CORE_GLUE) {
        words[clause + LAST_USED] = conflicts;
        words[clause + GLUE] = Math.min(words[clause + GLUE]!, this.#countLevels(words, clause, end));
      }
      for (let position = clause; position < end; position++) {
        const literal = words[position]!;
        const variable = literal >> 1;
        if (marks[variable] !== UNSEEN || levels[variable] === 0) continue;
        this.#mark(variable, COVERED);
        this.#order.bump(variable);
        if (levels[variable] === level) unresolved++;
        else learnt[size++] = literal;
      }
      do index--;
      while (marks[literals[index]! >> 1] === UNSEEN);
      clause = reasons[literals[index]! >> 1]!;
    } while (--unresolved > 0);
    learnt[0] = literals[index]! ^ 1;
    this.size = size;
  }

  /** Drops the literals that the others imply (Sörensson and Biere, 2009). */
  #minimise(): void {
    const { learnt, size } = this;
    let kept = 1;
    for (let index = 1; index < size; index++) {
      const literal = learnt[index]!;
      if (!this.#isImplied(literal >> 1)) learnt[kept++] = literal;
    }
    this.size = kept;
  }

  /** Whether every chain of reasons back from a variable ends in the learnt clause. Depth first. */
  #isImplied(root: number): boolean {
    const { levels, reasons } = this.#trail;
    const { words } = this.#arena;
    const marks = this.#marks;
    const stack = this.#stack;
    let depth = 0;
    let variable = root;
    let position = reasons[root]!;
    if (position === NO_CLAUSE) return false;
    let end = position + words[position + SIZE]!;

    for (;;) {
      if (position === end) {
        if (depth === 0) return true;
        this.#mark(variable, COVERED);
        position = stack[--depth]!;
        variable = stack[--depth]!;
        end = reasons[variable]! + words[reasons[variable]! + SIZE]!;
        continue;
      }
      const cause = words[position++]! >> 1;
      if (marks[cause] === COVERED || cause === variable || levels[cause] === 0) continue;

      // On a level that the clause does not touch, the chain can only end in that level's decision.
      const isHopeless =
        marks[cause] === NOT_IMPLIED ||
        reasons[cause] === NO_CLAUSE ||
        this.#levelStamps[levels[cause]!] !== this.#stamp;
      if (isHopeless) {
        for (; depth > 0; depth -= 2) {
          this.#mark(variable, NOT_IMPLIED);
          variable = stack[depth - 2]!;
        }
        return false;
      }
      stack[depth++] = variable;
      stack[depth++] = position;
      variable = cause;
      position = reasons[cause]!;
      end = position + words[position + SIZE]!;
    }
  }

  #mark(variable: number, mark: number): void {
    this.#marks[variable] = mark;
    this.#marked[this.#markedCount++] = variable;
  }

  /** The number of decision levels among some literals. Stamps those levels. */
  #countLevels(literals: Int32Array, from: number, to: number): number {
    const { levels } = this.#trail;
    const stamps = this.#levelStamps;
    const stamp = ++this.#stamp;
    let count = 0;
    for (let index = from; index < to; index++) {
      const level = levels[literals[index]! >> 1]!;
      count += Number(stamps[level] !== stamp);
      stamps[level] = stamp;
    }
    return count;
  }
}
