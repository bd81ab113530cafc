import { commentLines } from '../comments.ts';
import type { CnfModel } from './model.ts';

/** What a DIMACS file states. */
export type Formula = Pick<CnfModel, 'variables' | 'clauseCount' | 'literals'>;

const [NEWLINE, SPACE, MINUS, ZERO] = [10, 32, 45, 48];

/** A DIMACS file. After the given comments, one for each named variable says what it means. */
export function writeDimacs(
  model: Formula & Partial<Pick<CnfModel, 'names'>>,
  comments: readonly string[],
): string {
  const legend = (model.names ?? []).flatMap((name, variable) =>
    name === undefined ? [] : [`var ${variable} ${name}`],
  );
  const header = `p cnf ${model.variables} ${model.clauseCount}\n`;
  return commentLines('c', comments.concat(legend)) + header + dimacsClauses(model.literals);
}

/** A clause a line. It writes digits into bytes, since a string for each literal is many times slower. */
export function dimacsClauses(literals: Int32Array): string {
  let largest = 0;
  for (let index = 0; index < literals.length; index++)
    largest = Math.max(largest, Math.abs(literals[index]!));
  const bytes = Buffer.allocUnsafe(literals.length * `-${largest} `.length);
  // From the end backwards, which is the order in which division yields digits.
  let start = bytes.length;
  for (let index = literals.length - 1; index >= 0; index--) {
    const literal = literals[index]!;
    bytes[--start] = literal === 0 ? NEWLINE : SPACE;
    let rest = Math.abs(literal);
    do {
      bytes[--start] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    } while (rest > 0);
    if (literal < 0) bytes[--start] = MINUS;
  }
  return bytes.toString('latin1', start);
}
