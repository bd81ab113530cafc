import type { CoverModel } from '../models/cover/model.ts';
import { type IntConstraint, scopeOf } from '../models/int/model.ts';
import type { Assignment } from '../models/variables.ts';
import { chosenOptions } from './cover-constraints.ts';
import { intToCnf, intToCp } from './int/targets.ts';
import { lowerUnless } from './int/to-linear.ts';
import { cnfOptions, intOptions, sumOptions } from './options.ts';
import { definePass, inPlace, type Pass } from './pass.ts';
import { toThreeSat } from './three-sat.ts';
import { coverToCnf, cpToCnf } from './to-cnf.ts';
import { cnfToCp, coverToCp } from './to-cp.ts';
import { cpToInt } from './to-int.ts';

/**
 * Routes and their options derive from this table. A pass from a kind to itself is the last touch for a solver
 * of that kind. Covers and integers go to CNF in one pass, so that their many clauses never become sums.
 */
export const PASSES: readonly Pass[] = [
  definePass({
    from: 'cover',
    to: 'cp',
    options: {},
    apply: (cover) => fromCover(cover, coverToCp(cover)),
  }),
  definePass({
    from: 'cover',
    to: 'cnf',
    options: sumOptions,
    apply: (cover, options) => fromCover(cover, coverToCnf(cover, options)),
  }),
  definePass({
    from: 'cp',
    to: 'cnf',
    options: sumOptions,
    apply: (cp, options) => inPlace(cpToCnf(cp, options)),
  }),
  definePass({
    from: 'cp',
    to: 'int',
    options: {},
    apply: (cp) => ({ model: cpToInt(cp), restore: (values) => Uint8Array.from(values) }),
  }),
  definePass({ from: 'cnf', to: 'cp', options: {}, apply: (cnf) => inPlace(cnfToCp(cnf)) }),
  definePass({
    from: 'cnf',
    to: 'cnf',
    options: cnfOptions,
    apply: (cnf, options) => inPlace(options['three-sat'] ? toThreeSat(cnf) : cnf),
  }),
  definePass({ from: 'int', to: 'cp', options: intOptions, apply: intToCp }),
  definePass({ from: 'int', to: 'cnf', options: { ...intOptions, ...sumOptions }, apply: intToCnf }),
  definePass({
    from: 'int',
    to: 'int',
    options: {},
    apply: (int, _, supported) =>
      inPlace(
        lowerUnless(
          int,
          (constraint) =>
            supported.some((feature) => feature === constraint.type) && !isDegenerate(constraint),
        ),
      ),
  }),
];

/** Solvers disagree on spans of length 0, and some refuse a variable that a constraint names twice. */
function isDegenerate(constraint: IntConstraint): boolean {
  const scope = scopeOf(constraint);
  if (new Set(scope).size < scope.length) return true;
  return constraint.type === 'no-overlap' && constraint.boxes.flat().some(([, length]) => length === 0);
}

function fromCover<Made>(
  cover: CoverModel,
  model: Made,
): { model: Made; restore(solution: Assignment): number[] } {
  return { model, restore: (assignment) => chosenOptions(cover, assignment) };
}
