import { sumOf } from '../../core/lists.ts';
import type { Term } from '../objective.ts';
import { type Assignment, holds, type Literal } from '../variables.ts';

export interface Step {
  readonly value: number;
  readonly literal: Literal;
}

/**
 * One part of a weighted sum. It is worth the greatest value among its steps whose literals hold, or 0 if none
 * does. A weighted literal has one step, and an integer in unary has one for each value above its least.
 */
export interface Addend {
  /** At least one, with positive and ascending values. */
  readonly steps: readonly Step[];
  /** Whether each step's literal implies those before it. If not, at most one of them holds. */
  readonly ladder: boolean;
}

/** The constant plus the addends. */
export interface AddendSum {
  readonly constant: number;
  readonly addends: readonly Addend[];
}

export function weighted(value: number, literal: Literal): Addend {
  return { steps: [{ value, literal }], ladder: true };
}

/** -w·x equals w·(not x) - w, so every weight can be made positive. */
export function addendsOf(terms: readonly Term[]): AddendSum {
  return {
    constant: sumOf(terms, ([weight]) => Math.min(weight, 0)),
    addends: terms.map(([weight, literal]) => weighted(Math.abs(weight), Math.sign(weight) * literal)),
  };
}

/** The same sum as weighted literals. */
export function termsOf(addends: readonly Addend[]): Term[] {
  return addends.flatMap(({ steps, ladder }) =>
    steps.map(
      ({ value, literal }, index): Term => [value - (ladder ? (steps[index - 1]?.value ?? 0) : 0), literal],
    ),
  );
}

export function greatestOf({ steps }: Addend): number {
  return steps.at(-1)!.value;
}

export function worthOf({ steps }: Addend, assignment: Assignment): number {
  return steps.findLast(({ literal }) => holds(assignment, literal))?.value ?? 0;
}
