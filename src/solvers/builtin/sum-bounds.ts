import { sumOf } from '../../core/lists.ts';
import type { Sum } from '../../models/cp/model.ts';
import { type Code, codeCount, encodeLiteral } from './literal-codes.ts';
import { invertLists, type PackedLists } from './packed-lists.ts';

/** The least and the most that each sum can still come to, as facts are added and taken back. */
export class SumBounds {
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** The facts of each sum. A variable that stands in a sum several times makes one term. */
  readonly terms: PackedLists;
  /** Runs parallel to `terms.values`. */
  readonly termWeights: Float64Array;
  /** The sums of which each fact is a term. */
  readonly uses: PackedLists;
  readonly #useWeights: Float64Array;
  readonly #allowedStart: Int32Array;
  readonly #allowedMin: Float64Array;
  readonly #allowedMax: Float64Array;

  constructor(variables: number, sums: readonly Sum[]) {
    this.low = new Float64Array(sums.length);
    this.high = new Float64Array(sums.length);
    const capacity = sumOf(sums, (sum) => sum.literals.length);
    this.terms = { start: new Int32Array(sums.length + 1), values: new Int32Array(capacity) };
    this.termWeights = new Float64Array(capacity);
    const weightOf = new Float64Array(codeCount(variables));
    for (const [index, sum] of sums.entries()) this.#mergeTerms(index, sum, weightOf);

    const { values: facts } = this.terms;
    this.uses = invertLists(codeCount(variables), this.terms);
    this.#useWeights = new Float64Array(this.uses.values.length);
    const nextUse = this.uses.start.slice();
    for (let term = 0; term < this.#useWeights.length; term++) {
      this.#useWeights[nextUse[facts[term]!]!++] = this.termWeights[term]!;
    }

    this.#allowedStart = new Int32Array(sums.length + 1);
    this.#allowedMin = new Float64Array(sumOf(sums, (sum) => sum.allowed.length));
    this.#allowedMax = new Float64Array(this.#allowedMin.length);
    let at = 0;
    for (const [index, { allowed }] of sums.entries()) {
      for (const interval of allowed) {
        this.#allowedMin[at] = interval[0];
        this.#allowedMax[at++] = interval[1];
      }
      this.#allowedStart[index + 1] = at;
    }
  }

  /** Takes account of a fact (`direction` 1), or takes it back (-1). */
  shift(fact: Code, direction: 1 | -1): void {
    const { start, values: sums } = this.uses;
    const { low, high } = this;
    const weights = this.#useWeights;
    for (let use = start[fact]!, end = start[fact + 1]!; use < end; use++) {
      low[sums[use]!]! += direction * weights[use]!;
    }
    for (let use = start[fact ^ 1]!, end = start[(fact ^ 1) + 1]!; use < end; use++) {
      high[sums[use]!]! -= direction * weights[use]!;
    }
  }

  /** Whether the sum allows some value from `low` to `high`. */
  allowsAny(sum: number, low: number, high: number): boolean {
    for (let at = this.#allowedStart[sum]!, end = this.#allowedStart[sum + 1]!; at < end; at++) {
      if (this.#allowedMax[at]! >= low) return this.#allowedMin[at]! <= high;
    }
    return false;
  }

  /** Whether no value that the sum can still reach is allowed. */
  isBroken(sum: number): boolean {
    return !this.allowsAny(sum, this.low[sum]!, this.high[sum]!);
  }

  /** `weightOf` is scratch space, all zero before and after. */
  #mergeTerms(index: number, { literals, weights }: Sum, weightOf: Float64Array): void {
    for (let at = 0; at < literals.length; at++)
      weightOf[encodeLiteral(literals[at]!)]! += weights?.[at] ?? 1;
    let term = this.terms.start[index]!;
    for (const literal of literals) {
      const fact = encodeLiteral(literal);
      const own = weightOf[fact]!;
      const opposite = weightOf[fact ^ 1]!;
      weightOf[fact] = weightOf[fact ^ 1] = 0;
      // One of a fact and its opposite holds, so the smaller weight is certain.
      this.low[index]! += Math.min(own, opposite);
      this.high[index]! += Math.max(own, opposite);
      if (own === opposite) continue;
      this.terms.values[term] = own > opposite ? fact : fact ^ 1;
      this.termWeights[term++] = Math.abs(own - opposite);
    }
    this.terms.start[index + 1] = term;
  }
}
