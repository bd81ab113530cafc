// Most solvers first use their seed after a thousand conflicts, or never. Another order of the clauses
// changes a search from its first conflict on.
import { writingTo } from '../../core/files/raw.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import { clauseBytes } from '../../models/cnf/dimacs.ts';
import { headerLine } from '../../models/cnf/dimacs-header.ts';
import type { FormulaFile } from '../../models/cnf/formula-file.ts';
import { passOver } from '../../models/cnf/formula-passes.ts';
import type { CnfModel } from '../../models/cnf/model.ts';

export function reordered(model: CnfModel, seed: number): CnfModel {
  return { ...model, literals: shuffledClauses(model.literals, seededRandom('clauses', seed)) };
}

/** A copy at `path`. The clauses move only within each batch that the reader hands over. */
export async function reorderedFile(formula: FormulaFile, seed: number, path: string): Promise<FormulaFile> {
  const random = seededRandom('clauses', seed);
  await writingTo(path, (append) => {
    append(`${headerLine(formula)}\n`);
    let isMidClause = false;
    return passOver(formula.path, formula.path, () => (batch) => {
      // A clause that spans two batches stays where it is.
      const start = isMidClause ? batch.indexOf(0) + 1 : 0;
      const end = batch.lastIndexOf(0) + 1;
      const moved = batch.slice();
      moved.set(shuffledClauses(batch.subarray(start, end), random), start);
      append(clauseBytes(moved));
      if (batch.length > 0) isMidClause = end < batch.length;
    });
  });
  return { ...formula, path };
}

function shuffledClauses(literals: Int32Array, random: Random): Int32Array {
  const starts: number[] = [];
  for (let start = 0; start < literals.length; start = literals.indexOf(0, start) + 1) starts.push(start);
  const shuffled = new Int32Array(literals.length);
  let end = 0;
  for (const start of random.shuffled(starts)) {
    for (let index = start; literals[index] !== 0; index++) shuffled[end++] = literals[index]!;
    end++;
  }
  return shuffled;
}
