import type { Literal } from '../../models/variables.ts';

/**
 * A literal in a form that can index an array: twice its variable, plus the value that it gives it.
 * So `fact >> 1` is the variable, `fact & 1` the value, and `fact ^ 1` the opposite fact.
 */
export type Fact = number;

export function factOf(literal: Literal): Fact {
  return literal > 0 ? 2 * literal + 1 : -2 * literal;
}

/** The length of an array that is indexed by facts. */
export function factCount(variables: number): number {
  return 2 * (variables + 1);
}
