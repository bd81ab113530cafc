import type { Formula } from './dimacs.ts';
import type { DimacsLimits } from './dimacs-header.ts';
import { DimacsParser } from './dimacs-parser.ts';

const IN_MEMORY: DimacsLimits = { variables: 20_000_000, clauses: 50_000_000, formulas: 100_000 };

/** Every formula of a DIMACS text. */
export function readDimacs(text: string): Formula[] {
  const batches: Int32Array[][] = [];
  const parser = new DimacsParser(IN_MEMORY, () => {
    const own: Int32Array[] = [];
    batches.push(own);
    return (literals) => own.push(literals.slice());
  });
  parser.feed(Buffer.from(text));
  parser.end();
  return parser.formulas.map(({ literalCount, breaksOffAt: _, ...facts }, index) => {
    const literals = new Int32Array(literalCount + facts.clauseCount);
    let length = 0;
    for (const batch of batches[index]!) {
      literals.set(batch, length);
      length += batch.length;
    }
    return { ...facts, literals };
  });
}
