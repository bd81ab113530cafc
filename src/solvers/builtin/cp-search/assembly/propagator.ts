import { Cells, zeros } from '../../assembly/cells';
import { Code } from '../../assembly/literal-codes';
import { INSIDE_PATH, LoopTracker, NO_LOOP } from '../../assembly/loop-tracker';
import { FREE, PartialAssignment } from '../../assembly/partial-assignment';

/** In place of a sum, when the loop is what failed. */
export const NO_SUM = -1;

/** Adds the facts that the constraints force, until there are no more or a constraint fails. */
export class Propagator {
  /** The sum behind the last failure. */
  failedSum: i32 = NO_SUM;
  /** Facts that were forced rather than chosen. */
  propagations: i64 = 0;
  private heaviestTerm: Cells<i64>;

  constructor(private state: PartialAssignment) {
    const sums = state.sums;
    this.heaviestTerm = zeros<i64>(sums.count);
    for (let sum = 0; sum < sums.count; sum++) {
      for (let term = sums.terms.start[sum]; term < sums.terms.start[sum + 1]; term++) {
        this.heaviestTerm[sum] = max(this.heaviestTerm[sum], sums.termWeights[term]);
      }
    }
  }

  /** Draws the conclusions that need no choice. Returns false if a constraint fails. */
  start(): bool {
    for (let sum = 0; sum < this.state.sums.count; sum++) if (!this.reviseSum(sum)) return false;
    return this.propagateFrom(0);
  }

  /** Assigns a free variable and draws the conclusions. Returns false if a constraint fails. */
  assume(fact: Code): bool {
    this.state.assign(fact);
    return this.propagateFrom(this.state.size - 1);
  }

  private propagateFrom(first: i32): bool {
    const state = this.state;
    const uses = state.sums.uses;
    for (let next = first; next < state.size; next++) {
      const fact = state.trail[next];
      for (let use = uses.start[fact & ~1], end = uses.start[(fact | 1) + 1]; use < end; use++) {
        if (!this.reviseSum(uses.values[use])) return false;
      }
      if (state.paths !== NO_LOOP && !this.reviseLoop(state.paths, fact)) return false;
    }
    return true;
  }

  private reviseSum(sum: i32): bool {
    const sums = this.state.sums;
    const low = sums.low[sum];
    const high = sums.high[sum];
    const heaviest = this.heaviestTerm[sum];
    // If the heaviest term could go either way, so can all the others.
    if (sums.allowsAny(sum, low + heaviest, high) && sums.allowsAny(sum, low, high - heaviest)) return true;
    if (!sums.allowsAny(sum, low, high)) {
      this.failedSum = sum;
      return false;
    }
    if (low < high) this.forceTerms(sum, low, high);
    return true;
  }

  /** A forced fact brings the sum up for revision again, which finds any failure. */
  private forceTerms(sum: i32, low: i64, high: i64): void {
    const sums = this.state.sums;
    for (let term = sums.terms.start[sum], end = sums.terms.start[sum + 1]; term < end; term++) {
      const fact = sums.terms.values[term];
      if (!this.isFree(fact)) continue;
      const weight = sums.termWeights[term];
      if (!sums.allowsAny(sum, low + weight, high)) this.force(fact ^ 1);
      else if (!sums.allowsAny(sum, low, high - weight)) this.force(fact);
    }
  }

  private reviseLoop(paths: LoopTracker, fact: Code): bool {
    const edges = paths.edgesOfFact;
    for (let at = edges.start[fact]; at < edges.start[fact + 1] && !paths.isBroken; at++) {
      if (paths.isClosed) {
        this.forbidAllEdges(paths);
      } else {
        const end = paths.pathEnd(edges.values[at], 0);
        if (paths.farEnd[end] !== INSIDE_PATH) this.forbidEdgesAt(paths, end);
      }
    }
    this.failedSum = NO_SUM;
    return !paths.isBroken;
  }

  private forbidEdgesAt(paths: LoopTracker, vertex: i32): void {
    const edges = paths.edgesAtVertex;
    for (let at = edges.start[vertex]; at < edges.start[vertex + 1]; at++) {
      const fact = paths.facts[edges.values[at]];
      if (this.isFree(fact) && paths.wouldBreak(edges.values[at])) this.force(fact ^ 1);
    }
  }

  private forbidAllEdges(paths: LoopTracker): void {
    for (let edge = 0; edge < paths.edgeCount && !this.state.isComplete; edge++) {
      if (this.isFree(paths.facts[edge])) this.force(paths.facts[edge] ^ 1);
    }
  }

  @inline
  private isFree(fact: Code): bool {
    return this.state.values[fact >> 1] === FREE;
  }

  private force(fact: Code): void {
    this.propagations++;
    this.state.assign(fact);
  }
}
