import { Cells, zeros } from '../../assembly/cells';
import { NOTHING, SOLUTION, SPURIOUS } from '../../assembly/findings';
import { Code } from '../../assembly/literal-codes';
import { PartialAssignment } from '../../assembly/partial-assignment';
import { Stack } from '../../assembly/stack';
import { Brancher } from './brancher';
import { NO_SUM, Propagator } from './propagator';

/** Tries a fact and then its opposite, depth first. */
export class Backtracker {
  readonly propagator: Propagator;
  /** The values of the last finding. */
  readonly candidate: Cells<u8>;
  nodes: i64 = 0;
  conflicts: i64 = 0;
  /** The trail positions of the chosen facts whose opposites are still to be tried. */
  private open: Stack<i32> = new Stack<i32>();
  /** Whether the search goes deeper from here. If not, it turns back. */
  private isAlive: bool = false;
  /** The candidate is not one loop, but other auxiliary values may yet make a solution of its decisions. */
  private isSuspect: bool = false;

  constructor(
    private state: PartialAssignment,
    private brancher: Brancher,
  ) {
    this.propagator = new Propagator(state);
    this.candidate = zeros<u8>(state.variables + 1);
    this.isAlive = this.propagator.start();
  }

  /** Searches on to the next finding. */
  next(): i32 {
    while (this.isAlive || this.isSuspect || this.open.size > 0) {
      if (this.isAlive && this.state.isComplete) {
        if (this.judgeCandidate()) return SOLUTION;
      } else if (this.isAlive) {
        this.open.push(this.state.size);
        this.attempt(this.brancher.next());
      } else if (this.isSuspect && !this.hasAuxiliaryChoice()) {
        this.isSuspect = false;
        return SPURIOUS;
      } else {
        this.attemptOpposite(this.open.pop());
      }
    }
    return NOTHING;
  }

  private judgeCandidate(): bool {
    const state = this.state;
    const isSolution = state.meetsLoop();
    if (isSolution || !this.isSuspect) {
      memory.copy(changetype<usize>(this.candidate), changetype<usize>(state.values), state.variables + 1);
    }
    while (isSolution && this.hasAuxiliaryChoice()) this.open.pop();
    this.isSuspect = !isSolution;
    this.isAlive = false;
    return isSolution;
  }

  private attemptOpposite(position: i32): void {
    const fact = this.state.trail[position];
    this.state.undoTo(position);
    this.brancher.rewind();
    this.attempt(fact ^ 1);
  }

  private attempt(fact: Code): void {
    this.nodes++;
    this.isAlive = this.propagator.assume(fact);
    if (this.isAlive) return;
    this.conflicts++;
    if (this.propagator.failedSum !== NO_SUM) this.brancher.blame(this.propagator.failedSum);
  }

  private hasAuxiliaryChoice(): bool {
    const open = this.open;
    return open.size > 0 && !this.brancher.isDecision[this.state.trail[open[open.size - 1]] >> 1];
  }
}
