import type { OptionSpecs, OptionValues } from '../core/options.ts';
import { PB_ENCODINGS } from '../models/cnf/model.ts';
import { INT_ENCODINGS } from '../models/int/model.ts';

/** The options of a translation from integers to Booleans. */
export const intOptions = {
  int: {
    type: 'choice',
    values: INT_ENCODINGS,
    default: 'order',
    help: 'Booleans for an integer: one for each "at least", one for each value, its binary digits, or the first two channelled',
  },
} as const satisfies OptionSpecs;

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
  pb: {
    type: 'choice',
    values: PB_ENCODINGS,
    default: 'bdd',
    help: 'clauses for a weighted sum: a decision diagram, a generalized totalizer, or a network of adders',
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

export type IntOptions = OptionValues<typeof intOptions>;
export type SumOptions = OptionValues<typeof sumOptions>;
