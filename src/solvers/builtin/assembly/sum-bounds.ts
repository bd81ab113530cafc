import { Cells, zeros } from './cells';
import { Lists } from './lists';
import { Code, codeCount } from './literal-codes';

/** The least and the most that each sum can still come to, as facts are added and taken back. */
export class SumBounds {
  readonly count: i32;
  readonly low: Cells<i64>;
  readonly high: Cells<i64>;
  /** The facts of each sum. A variable that stands in a sum several times makes one term. */
  readonly terms: Lists;
  /** Runs parallel to `terms.values`. */
  readonly termWeights: Cells<i64>;
  /** The sums of which each fact is a term. The uses of a variable's two facts lie side by side. */
  readonly uses: Lists;
  private useWeights: Cells<i64>;

  /** The intervals that sum `k` allows are pairs of `allowed`, from `allowedStart[k]` up to the next start. */
  constructor(
    readonly variables: i32,
    facts: Lists,
    weights: Cells<i64>,
    private allowedStart: Cells<i32>,
    private allowed: Cells<i64>,
  ) {
    const count = facts.count;
    const low = zeros<i64>(count);
    const high = zeros<i64>(count);
    const terms = new Lists(count, zeros<i32>(count + 1), zeros<Code>(facts.total));
    const termWeights = zeros<i64>(facts.total);
    const weightOf = zeros<i64>(codeCount(variables));
    for (let sum = 0, term = 0; sum < count; sum++) {
      const end = facts.start[sum + 1];
      for (let at = facts.start[sum]; at < end; at++) weightOf[facts.values[at]] += weights[at];
      for (let at = facts.start[sum]; at < end; at++) {
        const fact = facts.values[at];
        const own = weightOf[fact];
        const opposite = weightOf[fact ^ 1];
        weightOf[fact] = 0;
        weightOf[fact ^ 1] = 0;
        // One of a fact and its opposite holds, so the smaller weight is certain.
        low[sum] += min(own, opposite);
        high[sum] += max(own, opposite);
        if (own === opposite) continue;
        terms.values[term] = own > opposite ? fact : fact ^ 1;
        termWeights[term++] = abs(own - opposite);
      }
      terms.start[sum + 1] = term;
    }

    const uses = terms.inverted(codeCount(variables));
    const useWeights = zeros<i64>(terms.total);
    const seen = zeros<i32>(codeCount(variables));
    for (let term = 0; term < terms.total; term++) {
      const fact = terms.values[term];
      useWeights[uses.start[fact] + seen[fact]] = termWeights[term];
      seen[fact] += 1;
    }
    this.count = count;
    this.low = low;
    this.high = high;
    this.terms = terms;
    this.termWeights = termWeights;
    this.uses = uses;
    this.useWeights = useWeights;
  }

  /** Takes account of a fact (`direction` 1), or takes it back (-1). */
  @inline
  shift(fact: Code, direction: i64): void {
    const start = this.uses.start;
    const sums = this.uses.values;
    const weights = this.useWeights;
    for (let use = start[fact], end = start[fact + 1]; use < end; use++) {
      const sum = this.low.from(sums[use]);
      sum[0] += direction * weights[use];
    }
    for (let use = start[fact ^ 1], end = start[(fact ^ 1) + 1]; use < end; use++) {
      const sum = this.high.from(sums[use]);
      sum[0] -= direction * weights[use];
    }
  }

  /** Whether the sum allows some value from `low` to `high`. */
  @inline
  allowsAny(sum: i32, low: i64, high: i64): bool {
    const allowed = this.allowed;
    for (let at = this.allowedStart[sum], end = this.allowedStart[sum + 1]; at < end; at += 2) {
      if (allowed[at + 1] >= low) return allowed[at] <= high;
    }
    return false;
  }

  /** Whether no value that the sum can still reach is allowed. */
  @inline
  isBroken(sum: i32): bool {
    return !this.allowsAny(sum, this.low[sum], this.high[sum]);
  }
}
