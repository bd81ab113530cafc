import type { Assignment, Literal } from '../../models/variables.ts';

/**
 * A literal as an array index: 2v for the variable v and 2v + 1 for its negation.
 * So `code ^ 1` is the opposite literal, and `code >> 1` the variable.
 */
export type Code = number;

export function encodeLiteral(literal: Literal): Code {
  return literal > 0 ? 2 * literal : 1 - 2 * literal;
}

/** The length of an array that is indexed by code. */
export function codeCount(variables: number): number {
  return 2 * variables + 2;
}

/** Writes out values that are kept by code (1 true, -1 false, 0 unassigned). Unassigned becomes false. */
export function copyAssignment(values: Int8Array, into: Assignment): void {
  for (let variable = 1; variable < into.length; variable++)
    into[variable] = (values[2 * variable]! + 1) >> 1;
}

/** By variable: 1 if it is among the chosen. */
export function flagsOf(variables: number, chosen: readonly number[]): Uint8Array {
  const flags = new Uint8Array(variables + 1);
  for (const variable of chosen) flags[variable] = 1;
  return flags;
}
