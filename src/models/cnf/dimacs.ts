import { commentLines, legendOf } from '../comments.ts';
import { type Counting, countingLines } from './counting-lines.ts';
import { headerLine } from './dimacs-header.ts';
import type { CnfModel } from './model.ts';

/** What a DIMACS file states. */
export type Formula = Pick<CnfModel, 'variables' | 'clauseCount' | 'literals'> & Counting;

type Writable = Formula & Partial<Pick<CnfModel, 'names' | 'decisions'>>;

const [NEWLINE, SPACE, MINUS, ZERO] = [10, 32, 45, 48];

/** The variables that tell a formula's solutions apart. */
export function decisionsOf({ variables, shown }: Pick<Formula, 'variables' | 'shown'>): readonly number[] {
  return shown ?? Array.from({ length: variables }, (_, index) => index + 1);
}

/** What a `c p show` line must list so that a count leaves out the auxiliary variables. */
export function shownIn({ variables, shown, decisions }: Writable): readonly number[] | undefined {
  return decisions && decisions.length < variables ? decisions.toSorted((a, b) => a - b) : shown;
}

/** A DIMACS file. After the given comments, one for each named variable says what it means. */
export function writeDimacs(model: Writable, comments: readonly string[]): string {
  const header = `${headerLine(model)}\n${countingLines({ shown: shownIn(model), weights: model.weights })}`;
  return commentLines('c', comments.concat(legendOf(model))) + header + dimacsClauses(model.literals);
}

/** A clause a line. */
export function dimacsClauses(literals: Int32Array): string {
  return clauseBytes(literals).toString('latin1');
}

/** Writes digits into bytes, since a string for each literal is many times slower. */
export function clauseBytes(literals: Int32Array): Buffer {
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
  return bytes.subarray(start);
}
