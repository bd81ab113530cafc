import { range } from '../../core/lists.ts';
import type { IntEncoding } from './encoding.ts';
import { order } from './order.ts';

/**
 * The order encoding with the Booleans of the direct one, channelled: x = v just if neither x < v nor x > v
 * (Ansótegui and Manyà, 2004). For d values that is 2d-1 variables and 4d-4 clauses. Inequalities use the
 * former, and differences and tables the latter.
 */
export const hybrid: IntEncoding = (target, domain, fresh) => {
  const ordered = order(target, domain, fresh);
  const { min, max } = domain;
  const flags = range(max - min + 1).map((index) => {
    // The order's Booleans already tell solutions apart.
    const flag = target.auxiliary();
    const otherwise = ordered.differs(min + index);
    for (const literal of otherwise) target.clause([-flag, -literal]);
    target.clause([flag, ...otherwise]);
    return flag;
  });
  return { ...ordered, equals: (value) => flags[value - min]!, differs: (value) => [-flags[value - min]!] };
};
