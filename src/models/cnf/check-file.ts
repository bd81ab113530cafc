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
  const satisfied = assignments.map(() => false);
  let falsified: Falsified | undefined;
  let clausesBefore = 0;
  /** How the clause began that the last batch left open. */
  let begun: number[] = [];
  await passOver(path, path, () => (literals) => {
    if (falsified) return;
    for (const [index, assignment] of assignments.entries()) {
      let holds = satisfied[index]!;
      for (let at = 0; at < literals.length; at++) {
        const literal = literals[at]!;
        if (literal !== 0) {
          holds ||= literal > 0 ? assignment[literal] === 1 : assignment[-literal] === 0;
        } else if (holds) {
          holds = false;
        } else {
          const before = literals.subarray(0, at);
          const clause = [...openClause(begun, before), 0].slice(0, QUOTED_LITERALS);
          const text = clause.join(' ') + (clause.at(-1) === 0 ? '' : ' ...');
          falsified = { index, message: `clause ${clausesBefore + endsIn(before) + 1} is false: ${text}` };
          return;
        }
      }
      satisfied[index] = holds;
    }
    clausesBefore += endsIn(literals);
    begun = openClause(begun, literals);
  });
  return falsified;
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
