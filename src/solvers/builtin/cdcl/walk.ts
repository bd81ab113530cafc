import { seededRandom } from '../../../core/random.ts';
import type { CnfModel } from '../../../models/cnf/model.ts';
import { literalsByClause } from '../clause-lists.ts';
import { type Code, codeCount } from '../literal-codes.ts';
import { invertLists, type PackedLists } from '../packed-lists.ts';

/** How likely a flip is, by the number of clauses that it would break. */
const WEIGHTS = Float64Array.from({ length: 64 }, (_, breaks) => (0.9 + breaks) ** -2.06);

/**
 * Local search for better phases, by ProbSAT (Balint and Schöning, 2012): pick a false clause and flip
 * one of its variables, preferring those that break few others. It solves some loosely structured
 * formulas long before a systematic search would. It gives no answer itself: phases that satisfy every
 * clause simply lead the engine to that model without a conflict.
 */
export class Walker {
  readonly #clauses: PackedLists;
  readonly #occurrences: PackedLists;
  readonly #random = seededRandom('walk');
  /** By clause: the number of its true literals, and the XOR of their variables, which names a sole one. */
  readonly #trueCounts: Int32Array;
  readonly #trueVariables: Int32Array;
  /** By variable: the number of clauses that it alone satisfies. */
  readonly #breaks: Int32Array;
  /** The first `#falseCount` are the false clauses. */
  readonly #falseClauses: Int32Array;
  readonly #placeInFalse: Int32Array;
  #falseCount = 0;

  /** The model must have no empty clause. */
  constructor({ variables, literals }: CnfModel) {
    this.#clauses = literalsByClause(variables, literals);
    this.#occurrences = invertLists(codeCount(variables), this.#clauses);
    const clauseCount = this.#clauses.start.length - 1;
    this.#trueCounts = new Int32Array(clauseCount);
    this.#trueVariables = new Int32Array(clauseCount);
    this.#breaks = new Int32Array(variables + 1);
    this.#falseClauses = new Int32Array(clauseCount);
    this.#placeInFalse = new Int32Array(clauseCount);
  }

  /** Walks from these phases until it has visited `budget` clauses. Returns the phases of a model, if it met one. */
  walk(from: Uint8Array, budget: number): Uint8Array | undefined {
    const phases = from.slice();
    this.#reset(phases);
    const { start } = this.#occurrences;
    for (let visited = 0; this.#falseCount > 0 && visited < budget; ) {
      const clause = this.#falseClauses[Math.floor(this.#random.fraction() * this.#falseCount)]!;
      const literal = this.#pickLiteral(clause);
      const variable = literal >> 1;
      phases[variable] = literal & 1;
      this.#makeTrue(literal);
      this.#makeFalse(literal ^ 1);
      visited += start[2 * variable + 2]! - start[2 * variable]!;
    }
    return this.#falseCount === 0 ? phases : undefined;
  }

  #reset(phases: Uint8Array): void {
    this.#trueCounts.fill(0);
    this.#trueVariables.fill(0);
    this.#breaks.fill(0);
    this.#falseCount = 0;
    for (let clause = 0; clause < this.#trueCounts.length; clause++) this.#addFalseClause(clause);
    for (let variable = 1; variable < phases.length; variable++)
      this.#makeTrue(2 * variable + phases[variable]!);
  }

  #pickLiteral(clause: number): Code {
    const { start, values: literals } = this.#clauses;
    const last = start[clause + 1]! - 1;
    let total = 0;
    for (let at = start[clause]!; at <= last; at++) total += this.#weightOf(literals[at]!);
    let left = total * this.#random.fraction();
    for (let at = start[clause]!; at < last; at++) {
      left -= this.#weightOf(literals[at]!);
      if (left < 0) return literals[at]!;
    }
    return literals[last]!;
  }

  #weightOf(literal: Code): number {
    return WEIGHTS[Math.min(this.#breaks[literal >> 1]!, WEIGHTS.length - 1)]!;
  }

  #makeTrue(literal: Code): void {
    const { start, values: clauses } = this.#occurrences;
    const variable = literal >> 1;
    for (let at = start[literal]!, end = start[literal + 1]!; at < end; at++) {
      const clause = clauses[at]!;
      const before = this.#trueCounts[clause]!++;
      if (before === 0) {
        this.#removeFalseClause(clause);
        this.#breaks[variable]!++;
      } else if (before === 1) {
        this.#breaks[this.#trueVariables[clause]!]!--;
      }
      this.#trueVariables[clause]! ^= variable;
    }
  }

  #makeFalse(literal: Code): void {
    const { start, values: clauses } = this.#occurrences;
    const variable = literal >> 1;
    for (let at = start[literal]!, end = start[literal + 1]!; at < end; at++) {
      const clause = clauses[at]!;
      const after = --this.#trueCounts[clause]!;
      this.#trueVariables[clause]! ^= variable;
      if (after === 0) {
        this.#addFalseClause(clause);
        this.#breaks[variable]!--;
      } else if (after === 1) {
        this.#breaks[this.#trueVariables[clause]!]!++;
      }
    }
  }

  #addFalseClause(clause: number): void {
    this.#placeInFalse[clause] = this.#falseCount;
    this.#falseClauses[this.#falseCount++] = clause;
  }

  #removeFalseClause(clause: number): void {
    const last = this.#falseClauses[--this.#falseCount]!;
    const place = this.#placeInFalse[clause]!;
    this.#falseClauses[place] = last;
    this.#placeInFalse[last] = place;
  }
}
