import type { Interval } from '../cp/model.ts';
import type { Objective, Term } from '../objective.ts';
import type { Literal, Variables } from '../variables.ts';

export const INT_ENCODINGS = ['order', 'direct', 'log', 'hybrid'] as const;
export type IntEncodingName = (typeof INT_ENCODINGS)[number];

/** The value of each variable, indexed by the variable. Entry 0 is unused. */
export type Values = readonly number[];

/** An integer takes a value from `min` to `max`. One from 0 to 1 is a Boolean, and serves as a literal. */
export interface Domain {
  readonly min: number;
  readonly max: number;
  /** Overrides the option `int` for this variable. */
  readonly encoding?: IntEncodingName | undefined;
}

/** The terms add up to a value from `min` to `max`, if the literal `when` holds or there is none. */
export interface Linear {
  readonly type: 'linear';
  /** Each names another variable, never a negated one, and has a weight other than 0. */
  readonly terms: readonly Term[];
  /** `-Infinity` where the sum cannot be too small. */
  readonly min: number;
  /** `Infinity` where the sum cannot be too large. */
  readonly max: number;
  readonly when: Literal | undefined;
}

export interface Clause {
  readonly type: 'clause';
  readonly literals: readonly Literal[];
}

export interface AllDifferent {
  readonly type: 'all-different';
  readonly variables: readonly number[];
}

/** The variables take the values of one of the rows. The rows are distinct, and lie within the domains. */
export interface Table {
  readonly type: 'table';
  readonly variables: readonly number[];
  readonly rows: readonly (readonly number[])[];
}

/** The two variables differ by `least` or more, which is positive. */
export interface Distance {
  readonly type: 'distance';
  readonly variables: readonly [number, number];
  readonly least: number;
}

/** The stretch from the value of a variable to that value plus a length of 0 or more. */
export type Span = readonly [start: number, length: number];

/**
 * Of any two boxes, one ends no later than the other starts, along some axis. A box has a span for each
 * axis: one for a task in time, two for a rectangle.
 */
export interface NoOverlap {
  readonly type: 'no-overlap';
  readonly boxes: readonly (readonly Span[])[];
}

export type IntConstraint = Linear | Clause | AllDifferent | Table | Distance | NoOverlap;

export interface IntModel extends Variables {
  readonly kind: 'int';
  /** Indexed by the variable. Entry 0 is unused. */
  readonly domains: readonly Domain[];
  readonly constraints: readonly IntConstraint[];
  /** Its terms are like those of a linear constraint. */
  readonly objective?: Objective | undefined;
}

export const BOOLEAN: Domain = { min: 0, max: 1 };

export function isBoolean({ min, max }: Domain): boolean {
  return min === 0 && max === 1;
}

/** The least and the greatest sum of the terms. */
export function rangeOf(terms: readonly Term[], domains: readonly Domain[]): Interval {
  let [least, greatest] = [0, 0];
  for (const [weight, variable] of terms) {
    const { min, max } = domains[variable]!;
    least += weight * (weight > 0 ? min : max);
    greatest += weight * (weight > 0 ? max : min);
  }
  return [least, greatest];
}

/** The variables that a constraint names, each as often as it does. */
export function scopeOf(constraint: IntConstraint): readonly number[] {
  switch (constraint.type) {
    case 'linear': {
      const variables = constraint.terms.map(([, variable]) => variable);
      return constraint.when === undefined ? variables : [...variables, Math.abs(constraint.when)];
    }
    case 'clause':
      return constraint.literals.map(Math.abs);
    case 'no-overlap':
      return constraint.boxes.flatMap((box) => box.map(([start]) => start));
    default:
      return constraint.variables;
  }
}
