import type { Formula } from '../../models/cnf/dimacs.ts';
import type { Assignment } from '../../models/variables.ts';
import { checkShape } from '../assignments.ts';
import { clipped } from '../excerpt.ts';

/** The first clause that is false. */
export function checkAssignment(
  { variables, literals }: Formula,
  assignment: Assignment,
): string | undefined {
  const misshapen = checkShape(variables, assignment);
  if (misshapen) return misshapen;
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
