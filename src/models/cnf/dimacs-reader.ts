import type { Formula } from './dimacs.ts';
import type { DimacsLimits } from './dimacs-header.ts';
import { DimacsParser } from './dimacs-parser.ts';

const IN_MEMORY: DimacsLimits = { variables: 20_000_000, clauses: 50_000_000, formulas: 100_000 };

/** The text becomes bytes a piece at a time, since touching new memory takes longer than parsing it. */
const piece = Buffer.alloc(2 ** 16);
const encoder = new TextEncoder();

/** Every formula of a DIMACS text. */
export function readDimacs(text: string): Formula[] {
  // A number takes two characters or more, with its space. Room that is never written costs no memory.
  const numbers = new Int32Array(Math.ceil(text.length / 2));
  let length = 0;
  const parser = new DimacsParser(IN_MEMORY, () => (literals) => {
    numbers.set(literals, length);
    length += literals.length;
  });
  for (let at = 0; at < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(at), piece);
    parser.feed(piece.subarray(0, written));
    at += read;
  }
  parser.end();
  let end = 0;
  return parser.formulas.map(({ literalCount, breaksOffAt: _, ...facts }) => {
    const start = end;
    end += literalCount + facts.clauseCount;
    return { ...facts, literals: numbers.subarray(start, end) };
  });
}
