import type { CnfModel } from '../../../models/cnf/model.ts';
import type { Literal } from '../../../models/variables.ts';
import { type Code, codeCount, encodeLiteral } from '../literal-codes.ts';
import { ConflictAnalysis } from './analysis.ts';
import { Arena, type ClauseRef, LAST_USED, NO_CLAUSE, PERMANENT } from './arena.ts';
import { VariableOrder } from './order.ts';
import { propagate } from './propagate.ts';
import { reduceClauses, reductionInterval } from './reduce.ts';
import { RestartSchedule } from './restarts.ts';
import { Trail } from './trail.ts';
import { Watches } from './watches.ts';

/**
 * Conflict-driven clause learning, after Eén and Sörensson, "An Extensible SAT-solver" (2003).
 * It is incremental: `solve` goes on from the trail that the last call left, and clauses may be added
 * in between, which undoes no more of the trail than they require.
 */
export class Engine {
  readonly trail: Trail;
  decisions = 0;
  conflicts = 0;
  propagations = 0;

  readonly #givenClauses: number;
  readonly #arena: Arena;
  readonly #watches: Watches;
  readonly #order: VariableOrder;
  readonly #analysis: ConflictAnalysis;
  readonly #restarts = new RestartSchedule();
  #nextReduction: number;
  #isContradictory = false;
  /** The clause that is being added, and by literal the number of the last added clause that held it. */
  readonly #incoming: Int32Array;
  readonly #lastClauseWith: Int32Array;
  #added = 0;

  constructor(model: CnfModel) {
    const { variables, literals, clauseCount } = model;
    this.#givenClauses = clauseCount;
    this.trail = new Trail(variables);
    this.#arena = new Arena(clauseCount, literals.length);
    this.#watches = new Watches(model);
    this.#order = new VariableOrder(variables);
    this.#analysis = new ConflictAnalysis(variables, this.trail, this.#arena, this.#order);
    this.#nextReduction = reductionInterval(0, clauseCount);
    this.#incoming = new Int32Array(variables);
    this.#lastClauseWith = new Int32Array(codeCount(variables));
    this.#addClauses(literals);
  }

  /**
   * Looks for a model in which the assumptions hold, and leaves it on the trail. Assumption i is the
   * decision of level i + 1. If there is no model, then either `isContradictory`, or the trail's
   * assumptions rule out the next one.
   */
  solve(assumptions: readonly Code[]): boolean {
    const { trail } = this;
    while (!this.#isContradictory) {
      const conflict = this.propagate();
      if (conflict !== NO_CLAUSE) {
        this.conflicts++;
        if (trail.level === 0) {
          this.#isContradictory = true;
        } else {
          this.#learnFrom(conflict);
          this.#runSchedules(assumptions.length);
        }
      } else if (trail.level < assumptions.length) {
        const assumption = assumptions[trail.level]!;
        if (trail.values[assumption]! < 0) return false;
        this.decide(assumption);
      } else if (!trail.isComplete) {
        this.decide(this.#order.pick(trail));
      } else {
        return true;
      }
    }
    return false;
  }

  get isContradictory(): boolean {
    return this.#isContradictory;
  }

  addClause(literals: readonly Literal[]): void {
    this.#addClauses(Int32Array.from([...literals, 0]));
  }

  decide(literal: Code): void {
    if (this.trail.values[literal] === 0) this.decisions++;
    this.trail.decide(literal);
  }

  propagate(): ClauseRef {
    const { trail } = this;
    const before = trail.propagated;
    const conflict = propagate(trail, this.#arena, this.#watches);
    this.propagations += trail.propagated - before;
    return conflict;
  }

  backtrack(level: number): void {
    if (level >= this.trail.level) return;
    this.#order.release(this.trail, level);
    this.trail.backtrack(level);
  }

  #learnFrom(conflict: ClauseRef): void {
    const analysis = this.#analysis;
    analysis.analyse(conflict, this.conflicts);
    this.#order.decay();
    this.#insert(analysis.learnt, analysis.size, analysis.glue);
  }

  /** Restarts and deletes clauses, each when it is due. */
  #runSchedules(assumptionLevels: number): void {
    const { trail, conflicts } = this;
    if (this.#restarts.isDueAfter(this.#analysis.glue)) {
      this.backtrack(this.#order.reusableLevel(trail, assumptionLevels));
    }
    if (conflicts >= this.#nextReduction) {
      reduceClauses(trail, this.#arena, this.#watches, conflicts);
      this.#nextReduction = conflicts + reductionInterval(conflicts, this.#givenClauses);
    }
  }

  /** Takes clauses that each end in 0, and leaves out what is repeated or settled for good. */
  #addClauses(literals: Int32Array): void {
    const { trail } = this;
    const incoming = this.#incoming;
    const lastClauseWith = this.#lastClauseWith;
    for (let index = 0; index < literals.length; index++) {
      const number = ++this.#added;
      let size = 0;
      let isSatisfied = false;
      for (; literals[index] !== 0; index++) {
        const literal = encodeLiteral(literals[index]!);
        const value = trail.fixedValue(literal);
        if (value > 0 || lastClauseWith[literal ^ 1] === number) {
          isSatisfied = true;
        } else if (value === 0 && lastClauseWith[literal] !== number) {
          lastClauseWith[literal] = number;
          incoming[size++] = literal;
        }
      }
      if (!isSatisfied) this.#insert(incoming, size, PERMANENT);
    }
  }

  /** Stores a clause with no literal assigned at level 0. Jumps back to where it would have propagated. */
  #insert(literals: Int32Array, size: number, glue: number): void {
    const { trail } = this;
    if (size === 0) {
      this.#isContradictory = true;
    } else if (size === 1) {
      this.backtrack(0);
      trail.assign(literals[0]!, NO_CLAUSE);
    } else if (trail.level === 0) {
      this.#store(literals, size, glue);
    } else {
      this.#bringLatestForward(literals, 0, size);
      this.#bringLatestForward(literals, 1, size);
      const clause = this.#store(literals, size, glue);
      const first = literals[0]!;
      const level = this.#falseSince(literals[1]!);
      if (level > trail.level) return;
      this.backtrack(this.#falseSince(first) === level ? level - 1 : level);
      if (trail.level === level && trail.values[first] === 0) trail.assign(first, clause);
    }
  }

  #store(literals: Int32Array, size: number, glue: number): ClauseRef {
    const clause = this.#arena.add(literals, size, glue);
    this.#arena.words[clause + LAST_USED] = this.conflicts;
    this.#watches.attach(clause, literals[0]!, literals[1]!, size === 2);
    return clause;
  }

  /** Swaps into position `to` the literal from there on that became false last, or is not false. */
  #bringLatestForward(literals: Int32Array, to: number, size: number): void {
    let best = to;
    let bestLevel = 0;
    for (let index = to; index < size; index++) {
      const level = this.#falseSince(literals[index]!);
      if (level > bestLevel) {
        best = index;
        bestLevel = level;
      }
    }
    const latest = literals[best]!;
    literals[best] = literals[to]!;
    literals[to] = latest;
  }

  /** The level at which a literal became false; one above the present level if it is not false. */
  #falseSince(literal: Code): number {
    const { values, levels, level } = this.trail;
    return values[literal]! < 0 ? levels[literal >> 1]! : level + 1;
  }
}
