import { sumOf } from '../../core/lists.ts';
import type { PbName } from '../../models/cnf/model.ts';
import { type Addend, greatestOf, weighted } from '../../models/cp/addends.ts';
import type { Interval, Sum } from '../../models/cp/model.ts';
import type { Literal } from '../../models/variables.ts';
import { adder } from './adder.ts';
import { bdd } from './bdd.ts';
import type { Bounder, ClauseSink, PbEncoding } from './encoding.ts';
import { gte } from './gte.ts';

const PB: Readonly<Record<PbName, PbEncoding>> = { bdd, gte, adder };

/** For any bounds up to `limit`. Nothing is built until one of them needs it. */
export function bounderOf(cnf: ClauseSink, addends: readonly Addend[], limit: number, pb: PbName): Bounder {
  const total = sumOf(addends, greatestOf);
  let built: Bounder | undefined;
  return (bound) => {
    if (bound < 0) return [[]];
    if (bound >= total) return [];
    if (addends.length === 1) return forbidStepsAbove(addends[0]!, bound);
    built ??= PB[pb].atMost(cnf, addends, limit);
    return built(bound);
  };
}

function forbidStepsAbove({ steps, ladder }: Addend, bound: number): Literal[][] {
  const above = steps.filter(({ value }) => value > bound);
  return (ladder ? above.slice(0, 1) : above).map(({ literal }) => [-literal]);
}

export function encodeWeightedSum(cnf: ClauseSink, sum: Sum, weights: readonly number[], pb: PbName): void {
  const ofTrue = sum.literals.map((literal, position) => weighted(weights[position]!, literal));
  const ofFalse = sum.literals.map((literal, position) => weighted(weights[position]!, -literal));
  const total = sumOf(weights, Number);
  const atMost = (addends: readonly Addend[], bound: number): Literal[][] =>
    bounderOf(cnf, addends, bound, pb)(bound);
  const within = ([min, max]: Interval): Literal[][] =>
    (min > 0 && max < total && PB[pb].between?.(cnf, ofTrue, [min, max])) || [
      ...atMost(ofTrue, max),
      ...atMost(ofFalse, total - min),
    ];

  // Of several intervals, a variable for each says that the sum lies in it.
  const choices = sum.allowed.length === 1 ? undefined : sum.allowed.map(() => cnf.auxiliary());
  for (const [index, interval] of sum.allowed.entries()) {
    for (const clause of within(interval)) cnf.clause(choices ? [-choices[index]!, ...clause] : clause);
  }
  if (choices) cnf.clause(choices);
}
