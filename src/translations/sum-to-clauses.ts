import type { CnfBuilder } from '../models/cnf/builder.ts';
import type { Interval, Sum } from '../models/cp/model.ts';
import { negated } from '../models/variables.ts';
import { AT_MOST_ONE } from './at-most-one.ts';
import { gapsOf } from './cardinality/gaps.ts';
import { sequential } from './cardinality/sequential.ts';
import { direct, truthTable } from './cardinality/subsets.ts';
import { totalizer } from './cardinality/totalizer.ts';
import type { SumOptions } from './options.ts';
import { encodeWeightedSum } from './pb/index.ts';

const CARDINALITY = { 'truth-table': truthTable, direct, sequential, totalizer } as const;

/** Up to here, clauses over the literals alone are no more than a counter would need. */
const FEW_LITERALS = 6;

/** Chooses the encodings for the parts of one sum. */
export function encodeSum(cnf: CnfBuilder, sum: Sum, { amo, cardinality, pb }: SumOptions): void {
  if (sum.allowed.length === 0) {
    cnf.clause([]);
    return;
  }
  if (sum.weights) {
    encodeWeightedSum(cnf, sum, sum.weights, pb);
    return;
  }
  const { literals, allowed } = fromNearerEnd(sum);
  const few = literals.length <= FEW_LITERALS;
  const gaps = gapsOf(allowed, literals.length);
  // "At least one" is a clause under every encoding.
  if (gaps[0]?.[1] === 0) {
    cnf.clause(literals);
    gaps.shift();
  }
  if (gaps.length === 0) return;
  const isAtMostOne = gaps[0]![0] === 2 && gaps[0]![1] === literals.length;
  if (isAtMostOne && amo !== 'auto') AT_MOST_ONE[amo](cnf, literals);
  else if (cardinality !== 'auto') CARDINALITY[cardinality](cnf, literals, gaps);
  else if (isAtMostOne) AT_MOST_ONE[few ? 'pairwise' : 'sequential'](cnf, literals);
  else CARDINALITY[few ? 'direct' : 'totalizer'](cnf, literals, gaps);
}

/** "At least 99 of 100 are true" is "at most one is false", which takes a far smaller counter. */
function fromNearerEnd({ literals, allowed }: Sum): Pick<Sum, 'literals' | 'allowed'> {
  const n = literals.length;
  if (2 * allowed[0]![0] <= n) return { literals, allowed };
  return {
    literals: negated(literals),
    allowed: allowed.map(([min, max]): Interval => [n - max, n - min]).reverse(),
  };
}
