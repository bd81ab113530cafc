import type { Assignment, Literal } from '../models/variables.ts';
import type { Effort } from './solver.ts';

/**
 * A SAT solver with a formula, to which clauses can be added between calls. Whether it keeps what it has
 * learnt or starts anew each time is its own affair, so cuts, enumeration and optimisation are written once.
 */
export interface SatSession {
  /** The clause may name new variables. */
  add(clause: readonly Literal[]): void;
  /**
   * An assignment of every variable named so far that satisfies the clauses and, for this call only, the
   * assumptions; or nothing if there is none. It is valid until the next call.
   */
  solve(assumptions?: readonly Literal[]): Assignment | undefined | Promise<Assignment | undefined>;
  /** Frees the solver, and tells what all calls together took. */
  close(): Effort | Promise<Effort>;
}
