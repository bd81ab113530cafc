// An inequality over few integers in unary, as clauses over their own Booleans.
import { sumOf } from '../../core/lists.ts';
import type { Literal } from '../../models/variables.ts';
import { MAX_CLAUSES } from '../size-limit.ts';
import { type BooleanTarget, type EncodedInteger, type Planned, present, sizeOfDomain } from './encoding.ts';

export type EncodedTerm = readonly [weight: number, integer: EncodedInteger];

/** A term with a positive weight and values from 0 to `last`, for which its integer is shifted and maybe mirrored. */
interface Rising {
  readonly weight: number;
  readonly last: number;
  readonly ordered: boolean;
  /** The most that the terms after it can add. */
  readonly rest: number;
  /** If it is ordered, the literal for being less than this value. If not, for being another. */
  avoids(value: number): Literal | undefined;
}

/**
 * The terms add up to at most `bound`. Under the order encoding, if the first is at least v then the rest fit beside
 * v (Tamura et al., 2009), so x + d ≤ y is a clause for each value. Under the direct encoding there is a clause
 * for each combination of values that is too large.
 */
export function inequality(terms: readonly EncodedTerm[], bound: number, when: Literal | undefined): Planned {
  const rising = risingTerms(terms);
  const room = bound - sumOf(terms, ([weight, { min, max }]) => weight * (weight > 0 ? min : max));

  const countFrom = (position: number, slack: number): number => {
    const term = rising[position]!;
    const tooLarge = firstBeyond(term, slack);
    const first = firstBeyond(term, slack - term.rest);
    let clauses = lastToForbid(term, tooLarge) - tooLarge + 1;
    if (position === rising.length - 2 && rising.at(-1)!.ordered) return clauses + tooLarge - first;
    for (let value = first; value < tooLarge && clauses <= MAX_CLAUSES; value++) {
      clauses += countFrom(position + 1, slack - term.weight * value);
    }
    return clauses;
  };

  const clause = present(when && -when);
  const writeFrom = (target: BooleanTarget, position: number, slack: number): void => {
    const term = rising[position]!;
    const tooLarge = firstBeyond(term, slack);
    const last = lastToForbid(term, tooLarge);
    for (let value = firstBeyond(term, slack - term.rest); value <= last; value++) {
      const literal = term.avoids(value);
      if (literal) clause.push(literal);
      if (value < tooLarge) writeFrom(target, position + 1, slack - term.weight * value);
      else target.clause(clause);
      if (literal) clause.pop();
    }
  };

  return { clauses: countFrom(0, room), write: (target) => writeFrom(target, 0, room) };
}

/** The first value at which the term exceeds `slack`, or one past its last. */
function firstBeyond({ weight, last }: Rising, slack: number): number {
  return Math.max(0, Math.min(Math.floor(slack / weight), last) + 1);
}

/** One literal of the order encoding forbids all greater values too. */
function lastToForbid({ ordered, last }: Rising, first: number): number {
  return ordered ? Math.min(first, last) : last;
}

/** The values of all but the last are gone through, so that one has the largest domain. */
function risingTerms(terms: readonly EncodedTerm[]): Rising[] {
  const sorted = terms.toSorted(([, a], [, b]) => sizeOfDomain(a) - sizeOfDomain(b));
  return sorted.map(([weight, { min, max, order, equals }], position) => ({
    weight: Math.abs(weight),
    last: max - min,
    ordered: order !== undefined,
    rest: sumOf(sorted.slice(position + 1), ([factor, later]) => Math.abs(factor) * (later.max - later.min)),
    avoids(value) {
      if (!order) return -equals!(weight > 0 ? min + value : max - value);
      return weight > 0 ? order.below(min + value) : order.above(max - value);
    },
  }));
}
