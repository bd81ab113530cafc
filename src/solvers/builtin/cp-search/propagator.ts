import type { CpModel } from '../../../models/cp/model.ts';
import type { Code } from '../literal-codes.ts';
import { INSIDE_PATH, type LoopTracker } from '../loop-tracker.ts';
import { FREE, PartialAssignment } from '../partial-assignment.ts';

/** In place of a sum, when the loop is what failed. */
export const NO_SUM = -1;

/** Adds the facts that the constraints force, until there are no more or a constraint fails. */
export class Propagator {
  readonly state: PartialAssignment;
  /** The sum behind the last failure. */
  failedSum = NO_SUM;
  /** Facts that were forced rather than chosen. */
  propagations = 0;
  readonly #heaviestTerm: Float64Array;

  constructor(model: CpModel) {
    this.state = new PartialAssignment(model.variables, model);
    const { terms, termWeights } = this.state.sums;
    this.#heaviestTerm = new Float64Array(model.sums.length).map((_, sum) => {
      let heaviest = 0;
      for (let term = terms.start[sum]!; term < terms.start[sum + 1]!; term++) {
        heaviest = Math.max(heaviest, termWeights[term]!);
      }
      return heaviest;
    });
  }

  /** Draws the conclusions that need no choice. Returns false if a constraint fails. */
  start(): boolean {
    return this.#heaviestTerm.every((_, sum) => this.#reviseSum(sum)) && this.#propagateFrom(0);
  }

  /** Assigns a free variable and draws the conclusions. Returns false if a constraint fails. */
  assume(fact: Code): boolean {
    this.state.assign(fact);
    return this.#propagateFrom(this.state.size - 1);
  }

  #propagateFrom(first: number): boolean {
    const { state } = this;
    const { start, values: sums } = state.sums.uses;
    for (let next = first; next < state.size; next++) {
      const fact = state.trail[next]!;
      // The uses of a variable's two facts lie side by side.
      for (let use = start[fact & ~1]!, end = start[(fact | 1) + 1]!; use < end; use++) {
        if (!this.#reviseSum(sums[use]!)) return false;
      }
      if (state.paths && !this.#reviseLoop(state.paths, fact)) return false;
    }
    return true;
  }

  #reviseSum(sum: number): boolean {
    const { sums } = this.state;
    const low = sums.low[sum]!;
    const high = sums.high[sum]!;
    const heaviest = this.#heaviestTerm[sum]!;
    // If the heaviest term could go either way, so can all the others.
    if (sums.allowsAny(sum, low + heaviest, high) && sums.allowsAny(sum, low, high - heaviest)) return true;
    if (!sums.allowsAny(sum, low, high)) {
      this.failedSum = sum;
      return false;
    }
    if (low < high) this.#forceTerms(sum);
    return true;
  }

  /** A forced fact brings the sum up for revision again, which finds any failure. */
  #forceTerms(sum: number): void {
    const { sums, values } = this.state;
    const { start, values: facts } = sums.terms;
    const low = sums.low[sum]!;
    const high = sums.high[sum]!;
    for (let term = start[sum]!, end = start[sum + 1]!; term < end; term++) {
      const fact = facts[term]!;
      if (values[fact >> 1] !== FREE) continue;
      const weight = sums.termWeights[term]!;
      if (!sums.allowsAny(sum, low + weight, high)) this.#force(fact ^ 1);
      else if (!sums.allowsAny(sum, low, high - weight)) this.#force(fact);
    }
  }

  #reviseLoop(paths: LoopTracker, fact: Code): boolean {
    const { start, values: edges } = paths.edgesOfFact;
    for (let at = start[fact]!; at < start[fact + 1]! && !paths.isBroken; at++) {
      if (paths.isClosed) {
        this.#forbidAllEdges(paths);
      } else {
        const end = paths.pathEnd(edges[at]!, 0);
        if (paths.farEnd[end] !== INSIDE_PATH) this.#forbidEdgesAt(paths, end);
      }
    }
    this.failedSum = NO_SUM;
    return !paths.isBroken;
  }

  #forbidEdgesAt(paths: LoopTracker, vertex: number): void {
    const { start, values: edges } = paths.edgesAtVertex;
    for (let at = start[vertex]!; at < start[vertex + 1]!; at++) {
      const fact = paths.facts[edges[at]!]!;
      if (this.state.values[fact >> 1] === FREE && paths.wouldBreak(edges[at]!)) this.#force(fact ^ 1);
    }
  }

  #forbidAllEdges(paths: LoopTracker): void {
    const { state } = this;
    if (state.size === state.trail.length) return;
    for (const fact of paths.facts) if (state.values[fact >> 1] === FREE) this.#force(fact ^ 1);
  }

  #force(fact: Code): void {
    this.propagations++;
    this.state.assign(fact);
  }
}
