import { type Assignment, holds, type Literal } from '../../models/variables.ts';
import { checkShape } from '../assignments.ts';
import { clipped } from '../excerpt.ts';

export interface WeightedClause {
  /** What it costs to leave a soft clause false, however large. A hard clause has none, and must be true. */
  readonly weight: bigint | undefined;
  readonly literals: readonly Literal[];
}

export interface WeightedFormula {
  readonly variables: number;
  readonly clauses: readonly WeightedClause[];
}

export function softWeightsOf({ clauses }: WeightedFormula): bigint[] {
  return clauses.flatMap(({ weight }) => weight ?? []);
}

/** The first hard clause that is false. */
export function checkHardClauses(
  { variables, clauses }: WeightedFormula,
  assignment: Assignment,
): string | undefined {
  const misshapen = checkShape(variables, assignment);
  if (misshapen) return misshapen;
  const index = clauses.findIndex((clause) => clause.weight === undefined && isFalse(clause, assignment));
  return index < 0
    ? undefined
    : `clause ${index + 1} is hard, but false: ${clipped([...clauses[index]!.literals, 0].join(' '))}`;
}

/** The total weight of the soft clauses that are false. */
export function costOf({ clauses }: WeightedFormula, assignment: Assignment): bigint {
  return clauses.reduce(
    (cost, clause) => (isFalse(clause, assignment) ? cost + (clause.weight ?? 0n) : cost),
    0n,
  );
}

function isFalse({ literals }: WeightedClause, assignment: Assignment): boolean {
  return !literals.some((literal) => holds(assignment, literal));
}
