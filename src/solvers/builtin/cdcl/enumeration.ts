import type { CnfModel } from '../../../models/cnf/model.ts';
import type { Assignment } from '../../../models/variables.ts';
import { type Code, copyAssignment, flagsOf } from '../literal-codes.ts';
import type { Engine } from './engine.ts';

/**
 * Lists the models that differ in the model's decision variables, with no blocking clauses: those would
 * pile up and slow every later step. It walks a binary tree over the decision variables, which grows
 * along the models found, and hands the path to the engine as assumptions. So whatever the engine
 * learns holds everywhere. Compare Gebser, Kaufmann and Schaub, "Solution Enumeration for Projected
 * Boolean Search Problems" (2009).
 */
export class Enumeration {
  /** The model found last. */
  readonly candidate: Assignment;

  readonly #engine: Engine;
  readonly #decisions: readonly number[];
  readonly #isDecision: Uint8Array;
  readonly #path: Code[] = [];
  /** For each step of the path, whether the opposite branch is finished. */
  readonly #isSecondBranch: boolean[] = [];
  #isExhausted = false;

  constructor(engine: Engine, { variables, decisions }: CnfModel) {
    this.candidate = new Uint8Array(variables + 1);
    this.#engine = engine;
    this.#decisions = decisions;
    this.#isDecision = flagsOf(variables, decisions);
  }

  /** Finds a model that is not excluded, and puts it in `candidate`. */
  findNext(): boolean {
    const engine = this.#engine;
    while (!this.#isExhausted && !engine.isContradictory) {
      if (engine.solve(this.#path)) {
        copyAssignment(engine.trail.values, this.candidate);
        return true;
      }
      this.#leaveSubtree(engine.trail.level + 1);
    }
    return false;
  }

  /** Excludes every model that agrees with the candidate on the decision variables. */
  excludeCandidate(): void {
    this.#extendPathToCandidate();
    this.#leaveSubtree(this.#path.length);
  }

  /** Afterwards, the path alone propagates the candidate's value of every decision variable. */
  #extendPathToCandidate(): void {
    const engine = this.#engine;
    const { trail } = engine;
    const path = this.#path;
    // The engine's own decisions will do, up to the first on an auxiliary variable.
    while (path.length < trail.level) {
      const literal = trail.decisionAt(path.length + 1);
      if (!this.#isDecision[literal >> 1]) break;
      this.#descend(literal);
    }
    if (path.length === trail.level) return;

    engine.backtrack(path.length);
    for (const variable of this.#decisions) {
      if (trail.values[2 * variable] !== 0) continue;
      const literal = 2 * variable + this.candidate[variable]!;
      this.#descend(literal);
      engine.decide(literal);
      // No conflict can arise, since the candidate satisfies every clause.
      engine.propagate();
    }
  }

  #descend(literal: Code): void {
    this.#path.push(literal);
    this.#isSecondBranch.push(false);
  }

  /** Nothing is left below the first `depth` steps of the path: turns to the nearest open branch. */
  #leaveSubtree(depth: number): void {
    const path = this.#path;
    while (path.length > 0) {
      const literal = path.pop()!;
      const wasSecondBranch = this.#isSecondBranch.pop();
      if (wasSecondBranch || path.length >= depth) continue;
      this.#engine.backtrack(path.length);
      path.push(literal ^ 1);
      this.#isSecondBranch.push(true);
      return;
    }
    this.#isExhausted = true;
  }
}
