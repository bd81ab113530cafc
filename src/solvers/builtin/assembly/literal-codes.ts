/** A literal as an array index, as ../literal-codes.ts explains: `2 * variable + value`. */
export type Code = i32;

/** No literal has this code, since variables count from 1. */
export const NO_LITERAL: Code = 0;

export function encodeLiteral(literal: i32): Code {
  return 2 * abs(literal) + i32(literal > 0);
}

export function codeCount(variables: i32): i32 {
  return 2 * variables + 2;
}
