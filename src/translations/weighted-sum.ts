import type { CnfBuilder } from '../models/cnf/builder.ts';
import { allowsAny, type Sum } from '../models/cp/model.ts';
import type { Literal } from '../models/variables.ts';
import { requireModestSize } from './size-limit.ts';

/** A decision diagram: a variable for each partial sum after which the outcome is still open. */
export function encodeWeightedSum(cnf: CnfBuilder, sum: Sum, weights: readonly number[]): void {
  const clausesBefore = cnf.clauseCount;
  let remaining = weights.reduce((total, weight) => total + weight, 0);
  let layer = new Map<number, Literal>();

  /** Unless one of `escapes` holds, the literals so far add up to `partial`. */
  const reach = (partial: number, escapes: readonly Literal[]): void => {
    if (sum.allowed.some(([min, max]) => min <= partial && partial + remaining <= max)) return;
    if (!allowsAny(sum, partial, partial + remaining)) {
      cnf.clause(escapes);
      return;
    }
    if (!layer.has(partial)) layer.set(partial, cnf.auxiliary());
    cnf.clause([...escapes, layer.get(partial)!]);
  };

  reach(0, []);
  for (const [position, literal] of sum.literals.entries()) {
    const previous = layer;
    layer = new Map();
    remaining -= weights[position]!;
    for (const [partial, state] of previous) {
      reach(partial, [-state, literal]);
      reach(partial + weights[position]!, [-state, -literal]);
    }
    requireModestSize(
      cnf.clauseCount - clausesBefore,
      'a weighted sum',
      weights.length,
      'use smaller weights',
    );
  }
}
