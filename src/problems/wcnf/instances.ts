import { range } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { requireGeneratedSize } from '../generated-size.ts';
import { withOneSimpler, withoutOne } from '../optimisation/lists.ts';
import type { WeightedClause, WeightedFormula } from './formula.ts';

const MAX_GENERATED_VARIABLES = 100_000;
const SOFT_PER_VARIABLE = 4;

/** Random clauses: for each variable, a hard one of three literals, and four soft ones of two, weighing 1 to 10. */
export function randomMaxSat(variables: number, random: Random): WeightedFormula {
  requireGeneratedSize(variables, 3, MAX_GENERATED_VARIABLES);
  const clause = (length: number, weight?: bigint): WeightedClause => {
    const chosen = new Set<number>();
    while (chosen.size < length) chosen.add(random.integer(1, variables));
    return { weight, literals: [...chosen].map((variable) => random.pick([variable, -variable])) };
  };
  const hard = range(variables).map(() => clause(3));
  const soft = range(SOFT_PER_VARIABLE * variables).map(() => clause(2, BigInt(random.integer(1, 10))));
  return { variables, clauses: [...hard, ...soft] };
}

/** With unused variables, repeated literals, tautologies, weights of 0 and empty clauses. */
export function sampleWeightedFormula(random: Random): WeightedFormula {
  const variables = random.integer(1, 5);
  const clauses = range(random.integer(0, 9)).map(() => ({
    weight: random.chance(0.4) ? undefined : BigInt(random.integer(0, 9)),
    literals: range(random.chance(0.04) ? 0 : random.integer(1, 3)).map(
      () => random.pick([1, -1]) * random.integer(1, variables),
    ),
  }));
  return { variables, clauses };
}

/** Without a clause, or without a literal. */
export function* shrinkWeightedFormula({ variables, clauses }: WeightedFormula): Generator<WeightedFormula> {
  const shorter = (clause: WeightedClause): WeightedClause[] =>
    [...withoutOne(clause.literals)].map((literals) => ({ ...clause, literals }));
  for (const fewer of withoutOne(clauses)) yield { variables, clauses: fewer };
  for (const simpler of withOneSimpler(clauses, shorter)) yield { variables, clauses: simpler };
}
