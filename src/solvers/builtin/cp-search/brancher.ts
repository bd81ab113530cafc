import type { CpModel } from '../../../models/cp/model.ts';
import type { Fact } from '../facts.ts';
import { FREE, type PartialAssignment } from '../partial-assignment.ts';

/** No fact has this number, since variables count from 1. */
export const NO_FACT = 0;

/**
 * Chooses what to try next. It works on the unmet sum with the least free weight per failure that it has
 * caused: dom/wdeg (Boussemart et al., 2004), with a sum in the role of a variable with many values.
 */
export class Brancher {
  readonly #state: PartialAssignment;
  readonly #isDecision: Uint8Array;
  readonly #failures: Float64Array;

  constructor(model: CpModel, state: PartialAssignment) {
    this.#state = state;
    this.#isDecision = new Uint8Array(model.variables + 1);
    for (const variable of model.decisions) this.#isDecision[variable] = 1;
    this.#failures = new Float64Array(model.sums.length).fill(1);
  }

  isDecision(fact: Fact): boolean {
    return this.#isDecision[fact >> 1] === 1;
  }

  blame(sum: number): void {
    this.#failures[sum]!++;
  }

  /** A fact on a free variable. Auxiliary variables come only when no decision is left. */
  next(): Fact {
    if (this.#state.size === this.#state.trail.length) return NO_FACT;
    return this.#nextAmong(1) || this.#nextAmong(0);
  }

  #nextAmong(kind: number): Fact {
    const { sums, values } = this.#state;
    const { low, high } = sums;
    const failures = this.#failures;
    let best = NO_FACT;
    let bestScore = Infinity;
    for (let sum = 0; sum < low.length; sum++) {
      const least = low[sum]!;
      const free = high[sum]! - least;
      if (free === 0 || free >= bestScore * failures[sum]! || sums.allowsAny(sum, least, least)) continue;
      const fact = this.#freeTerm(sum, kind);
      if (fact === NO_FACT) continue;
      best = fact;
      bestScore = free / failures[sum]!;
    }
    if (best !== NO_FACT) return best;
    for (let variable = 1; variable < values.length; variable++) {
      if (values[variable] === FREE && this.#isDecision[variable] === kind) return 2 * variable;
    }
    return NO_FACT;
  }

  #freeTerm(sum: number, kind: number): Fact {
    const { sums, values } = this.#state;
    const { start, values: facts } = sums.terms;
    for (let term = start[sum]!; term < start[sum + 1]!; term++) {
      const variable = facts[term]! >> 1;
      if (values[variable] === FREE && this.#isDecision[variable] === kind) return facts[term]!;
    }
    return NO_FACT;
  }
}
