import type { OptionSpecs, OptionValues } from '../core/options.ts';

/** The options of a translation from sums to clauses. */
export const sumOptions = {
  amo: {
    type: 'choice',
    values: ['auto', 'pairwise', 'sequential', 'bitwise', 'commander', 'product'],
    default: 'auto',
    help: 'clauses for "at most one"; auto follows cardinality if that is set, else pairwise up to 6 literals, then sequential',
  },
  cardinality: {
    type: 'choice',
    values: ['auto', 'truth-table', 'direct', 'sequential', 'totalizer'],
    default: 'auto',
    help: 'clauses for a count of literals; auto is direct up to 6 literals, then totalizer',
  },
} as const satisfies OptionSpecs;

/** The options of every model that reaches a SAT solver. */
export const cnfOptions = {
  'three-sat': {
    type: 'boolean',
    default: false,
    help: 'reduce the CNF to clauses of exactly three distinct variables',
  },
} as const satisfies OptionSpecs;

export type SumOptions = OptionValues<typeof sumOptions>;
