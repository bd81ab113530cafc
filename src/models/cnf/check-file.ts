import type { Assignment } from '../variables.ts';
import type { FormulaFile } from './formula-file.ts';
import { passOver } from './formula-passes.ts';

const QUOTED_LITERALS = 20;

export interface Falsified {
  /** Which of the assignments. */
  readonly index: number;
  readonly message: string;
}

/** An assignment that leaves a clause of the file false, if there is one. One pass checks them all. */
export async function falsifiedInFile(
  { path }: FormulaFile,
  assignments: readonly Assignment[],
): Promise<Falsified | undefined> {
  let falsified: Falsified | undefined;
  let clausesBefore = 0;
  /** The clause that the last batch left open: how it began, and which assignments it already satisfies. */
  let begun: number[] = [];
  const satisfied = assignments.map(() => false);
  await passOver(path, path, () => (literals) => {
    if (falsified) return;
    const open = literals.lastIndexOf(0) + 1;
    for (const [index, assignment] of assignments.entries()) {
      const end = endOfFalseClause(literals, assignment, satisfied[index]!);
      if (end >= 0) {
        const before = literals.subarray(0, end);
        const clause = [...openClause(begun, before), 0].slice(0, QUOTED_LITERALS);
        const text = clause.join(' ') + (clause.at(-1) === 0 ? '' : ' ...');
        falsified = { index, message: `clause ${clausesBefore + endsIn(before) + 1} is false: ${text}` };
        return;
      }
      satisfied[index] =
        (open === 0 && satisfied[index]!) ||
        literals.subarray(open).some((literal) => isTrue(literal, assignment));
    }
    clausesBefore += endsIn(literals);
    begun = openClause(begun, literals);
  });
  return falsified;
}

function isTrue(literal: number, assignment: Assignment): boolean {
  return literal > 0 ? assignment[literal] === 1 : assignment[-literal] === 0;
}

/** The place of the 0 that ends the first false clause, or -1. */
function endOfFalseClause(literals: Int32Array, assignment: Assignment, beginsTrue: boolean): number {
  let holds = beginsTrue;
  for (let at = 0; at < literals.length; at++) {
    const literal = literals[at]!;
    if (literal !== 0) holds ||= isTrue(literal, assignment);
    else if (holds) holds = false;
    else return at;
  }
  return -1;
}

/** The first literals of the clause that is open at the end of a batch. */
function openClause(begun: readonly number[], literals: Int32Array): number[] {
  const start = literals.lastIndexOf(0) + 1;
  const own = literals.subarray(start, start + QUOTED_LITERALS);
  return [...(start === 0 ? begun : []), ...own].slice(0, QUOTED_LITERALS);
}

function endsIn(literals: Int32Array): number {
  let ends = 0;
  for (let at = 0; at < literals.length; at++) if (literals[at] === 0) ends++;
  return ends;
}
