import { range } from '../../src/core/lists.ts';
import { type CnfModel, falsifiedClause } from '../../src/models/cnf/model.ts';
import type { Assignment, Literal, Variables } from '../../src/models/variables.ts';

/** Every assignment that satisfies the clauses of a tiny formula. */
export function assignmentsOf(cnf: CnfModel): Assignment[] {
  const variables = range(cnf.variables + 1);
  return range(2 ** cnf.variables)
    .map((bits) => Uint8Array.from(variables, (variable) => ((2 * bits) >> variable) & 1))
    .filter((assignment) => !falsifiedClause(cnf, assignment));
}

export function nameOf({ names }: Pick<Variables, 'names'>, literal: Literal): string {
  return names[Math.abs(literal)]!;
}

export function clauseText(model: Pick<Variables, 'names'>, clause: readonly Literal[]): string {
  return clause.map((literal) => `${literal < 0 ? 'not ' : ''}${nameOf(model, literal)}`).join(' or ');
}
