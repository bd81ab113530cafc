import { Cells, zeros } from '../../assembly/cells';
import { Code, NO_LITERAL } from '../../assembly/literal-codes';
import { FREE, PartialAssignment } from '../../assembly/partial-assignment';

/**
 * Chooses what to try next. A sum is unmet if making its free terms false would break it. Work goes to
 * the unmet sum with the least free weight per failure that it has caused: dom/wdeg (Boussemart et al.,
 * 2004), with a sum in the role of a variable with many values.
 */
export class Brancher {
  /** By variable. */
  readonly isDecision: Cells<bool>;
  private failures: Cells<f64>;
  /** No variable before this place in the order is free. */
  private firstFree: i32 = 0;

  /** `order` has the decisions, then the other variables. */
  constructor(
    private state: PartialAssignment,
    private order: Cells<i32>,
    decisionCount: i32,
  ) {
    this.isDecision = zeros<bool>(state.variables + 1);
    this.failures = zeros<f64>(state.sums.count);
    for (let place = 0; place < decisionCount; place++) this.isDecision[order[place]] = true;
    for (let sum = 0; sum < state.sums.count; sum++) this.failures[sum] = 1;
  }

  blame(sum: i32): void {
    this.failures[sum] += 1;
  }

  /** Must be called when facts are taken back. */
  rewind(): void {
    this.firstFree = 0;
  }

  /** A fact on a free variable, of which there must be one. Auxiliaries come only when no decision is left. */
  next(): Code {
    while (this.state.values[this.order[this.firstFree]] !== FREE) this.firstFree++;
    const variable = this.order[this.firstFree];
    const fact = this.helpWeakestSum(this.isDecision[variable]);
    return fact !== NO_LITERAL ? fact : 2 * variable;
  }

  /** A free term of the unmet sum with the lowest score, on a decision or else on an auxiliary. */
  private helpWeakestSum(onDecision: bool): Code {
    const sums = this.state.sums;
    let best = NO_LITERAL;
    let bestScore: f64 = Infinity;
    for (let sum = 0; sum < sums.count; sum++) {
      const least = sums.low[sum];
      const free = f64(sums.high[sum] - least);
      if (free === 0) continue;
      if (free >= bestScore * this.failures[sum] || sums.allowsAny(sum, least, least)) continue;
      const fact = this.freeTerm(sum, onDecision);
      if (fact === NO_LITERAL) continue;
      best = fact;
      bestScore = free / this.failures[sum];
    }
    return best;
  }

  private freeTerm(sum: i32, onDecision: bool): Code {
    const terms = this.state.sums.terms;
    for (let term = terms.start[sum]; term < terms.start[sum + 1]; term++) {
      const variable = terms.values[term] >> 1;
      if (this.state.values[variable] === FREE && this.isDecision[variable] === onDecision)
        return terms.values[term];
    }
    return NO_LITERAL;
  }
}
