import { range } from '../../../core/lists.ts';
import type { CpModel } from '../../../models/cp/model.ts';
import { type Code, encodeLiteral, flagsOf } from '../literal-codes.ts';
import { FREE, type PartialAssignment } from '../partial-assignment.ts';

/** No fact has this number, since variables count from 1. */
export const NO_FACT = 0;

/**
 * Chooses what to try next. A sum is unmet if making its free terms false would break it. Work goes to
 * the unmet sum with the least free weight per failure that it has caused: dom/wdeg (Boussemart et al.,
 * 2004), with a sum in the role of a variable with many values.
 */
export class Brancher {
  readonly #state: PartialAssignment;
  readonly #isDecision: Uint8Array;
  readonly #failures: Float64Array;
  /** The decisions, then the others. None before `firstFree` is free. */
  readonly #variables: Int32Array;
  #firstFree = 0;

  constructor(model: CpModel, state: PartialAssignment) {
    this.#state = state;
    this.#isDecision = flagsOf(model.variables, model.decisions);
    const all = range(model.variables).map((index) => index + 1);
    this.#variables = new Int32Array(
      [1, 0].flatMap((kind) => all.filter((variable) => this.#isDecision[variable] === kind)),
    );
    this.#failures = new Float64Array(model.sums.length).fill(1);
  }

  isDecision(fact: Code): boolean {
    return this.#isDecision[fact >> 1] === 1;
  }

  blame(sum: number): void {
    this.#failures[sum]!++;
  }

  /** Must be called when facts are taken back. */
  rewind(): void {
    this.#firstFree = 0;
  }

  /** A fact on a free variable, or `NO_FACT`. Auxiliary variables come only when no decision is left. */
  next(): Code {
    const { values, size, trail } = this.#state;
    if (size === trail.length) return NO_FACT;
    while (values[this.#variables[this.#firstFree]!] !== FREE) this.#firstFree++;
    const variable = this.#variables[this.#firstFree]!;
    return this.#helpWeakestSum(this.#isDecision[variable]!) || encodeLiteral(-variable);
  }

  /** A free term of the unmet sum with the lowest score, on a decision (`kind` 1) or an auxiliary (0). */
  #helpWeakestSum(kind: number): Code {
    const { sums } = this.#state;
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
    return best;
  }

  #freeTerm(sum: number, kind: number): Code {
    const { sums, values } = this.#state;
    const { start, values: facts } = sums.terms;
    for (let term = start[sum]!; term < start[sum + 1]!; term++) {
      const variable = facts[term]! >> 1;
      if (values[variable] === FREE && this.#isDecision[variable] === kind) return facts[term]!;
    }
    return NO_FACT;
  }
}
