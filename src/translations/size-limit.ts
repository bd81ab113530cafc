import { Unsupported } from '../core/errors.ts';

const MAX_CLAUSES_PER_CONSTRAINT = 1_000_000;
const MAX_CLAUSES = 30_000_000;
const MAX_PAIRS = 1_000_000;

/** Refuses an encoding of one constraint before it blows up. */
export function requireModestSize(clauses: number, choice: string, literals: number, remedy: string): void {
  if (clauses <= MAX_CLAUSES_PER_CONSTRAINT) return;
  const count = clauses < 1e15 ? clauses.toLocaleString('en') : 'more than 10^15';
  throw new Unsupported(
    `${choice} would need ${count} clauses for one sum of ${literals} literals, ` +
      `and the limit is ${MAX_CLAUSES_PER_CONSTRAINT.toLocaleString('en')}; ${remedy}`,
  );
}

export function requireModestTotal(clauses: number): void {
  if (clauses <= MAX_CLAUSES) return;
  throw new Unsupported(
    `the CNF would have more than ${MAX_CLAUSES.toLocaleString('en')} clauses; try another amo or cardinality`,
  );
}

/** Refuses to give each pair of very many variables constraints of its own. */
export function requireFewPairs(pairs: number): void {
  if (pairs <= MAX_PAIRS) return;
  throw new Unsupported(
    `${pairs.toLocaleString('en')} pairs would have to be kept apart, and the limit is ${MAX_PAIRS.toLocaleString('en')}`,
  );
}
