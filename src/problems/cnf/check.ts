import type { Formula } from '../../models/cnf/dimacs.ts';
import type { Assignment } from '../../models/variables.ts';
import { clipped } from '../excerpt.ts';

/** The first clause that is false. */
export function checkAssignment(
  { variables, literals }: Formula,
  assignment: Assignment,
): string | undefined {
  if (
    !(assignment instanceof Uint8Array) ||
    assignment.length !== variables + 1 ||
    assignment.some((value) => value > 1)
  ) {
    return `the solution must be a Uint8Array with a 0 or 1 at each index up to ${variables}`;
  }
  let satisfied = false;
  for (let index = 0, start = 0, clause = 1; index < literals.length; index++) {
    const literal = literals[index]!;
    if (literal !== 0) {
      satisfied ||= assignment[Math.abs(literal)] === (literal > 0 ? 1 : 0);
      continue;
    }
    if (!satisfied)
      return `clause ${clause} is false: ${clipped(literals.subarray(start, index + 1).join(' '))}`;
    satisfied = false;
    start = index + 1;
    clause++;
  }
  return undefined;
}
