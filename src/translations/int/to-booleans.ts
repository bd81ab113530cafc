// An integer model as constraints over Booleans, which both of its translations are made of.
import { range, sumOf } from '../../core/lists.ts';
import type { Cost } from '../../models/cnf/model.ts';
import {
  type Domain,
  type IntConstraint,
  type IntEncodingName,
  type IntModel,
  isBoolean,
  scopeOf,
  type Values,
} from '../../models/int/model.ts';
import { type Objective, requireExact, type Term } from '../../models/objective.ts';
import type { Assignment, Literal } from '../../models/variables.ts';
import { requireFewValues, requireModestTotal } from '../size-limit.ts';
import { allDifferent, distance } from './differences.ts';
import { direct } from './direct.ts';
import {
  type BooleanTarget,
  type EncodedInteger,
  type IntEncoding,
  type Planned,
  sizeOfDomain,
} from './encoding.ts';
import { hybrid } from './hybrid.ts';
import type { EncodedTerm } from './inequality.ts';
import { linear, negatedTerms, weightedSumOf } from './linear.ts';
import { log } from './log.ts';
import { order } from './order.ts';
import { table } from './table.ts';
import { lowerUnless } from './to-linear.ts';

const ENCODINGS: Readonly<Record<IntEncodingName, IntEncoding>> = { order, direct, log, hybrid };

/** Binary numbers with more values differ by one being the less, not by a clause for each value. */
const MAX_LISTED_VALUES = 256;

export interface Stated {
  /** Indexed by the variable. */
  readonly integers: readonly EncodedInteger[];
  readonly cost: Cost | undefined;
  restore(assignment: Assignment): Values;
}

/** Gives the target its variables and constraints, unless they would be more than `maxClauses`. */
export function stateIntegers(
  source: IntModel,
  target: BooleanTarget,
  chosen: IntEncodingName,
  maxClauses: number,
): Stated {
  // A Boolean is one variable under every encoding, which is what the order encoding makes of it.
  const encodingOf = (domain: Domain): IntEncodingName =>
    isBoolean(domain) ? 'order' : (domain.encoding ?? chosen);
  const isWide = (domain: Domain): boolean =>
    encodingOf(domain) === 'log' && sizeOfDomain(domain) > MAX_LISTED_VALUES;
  const model = lowerUnless(
    source,
    (constraint) =>
      constraint.type === 'table' ||
      (constraint.type !== 'no-overlap' && !scopeOf(constraint).some((x) => isWide(source.domains[x]!))),
  );
  const unary = model.domains.filter((domain) => !isBoolean(domain) && encodingOf(domain) !== 'log');
  requireFewValues(sumOf(unary, sizeOfDomain));

  const decisions = new Set(model.decisions);
  const integers: EncodedInteger[] = [];
  for (let variable = 1; variable <= model.variables; variable++) {
    const [domain, name] = [model.domains[variable]!, model.names[variable]];
    integers[variable] = ENCODINGS[encodingOf(domain)](target, domain, (meaning) =>
      target[decisions.has(variable) ? 'variable' : 'auxiliary'](
        name && (isBoolean(domain) ? name : name + meaning),
      ),
    );
  }

  const plans: Planned[] = [];
  let clauses = 0;
  for (const constraint of model.constraints) {
    for (const plan of plansFor(constraint, integers)) {
      clauses += plan.clauses;
      requireModestTotal(clauses, `try another encoding than int=${chosen}, or smaller domains`, maxClauses);
      plans.push(plan);
    }
  }
  for (const plan of plans) plan.write(target);

  return {
    integers,
    cost: model.objective && costOf(model.objective, integers),
    restore: (assignment) =>
      range(source.variables + 1).map((variable) => integers[variable]?.read(assignment) ?? 0),
  };
}

function plansFor(constraint: IntConstraint, integers: readonly EncodedInteger[]): Iterable<Planned> {
  const encoded = (variable: number): EncodedInteger => integers[variable]!;
  const literalOf = (literal: Literal): Literal =>
    Math.sign(literal) * encoded(Math.abs(literal)).order!.above(0)!;
  switch (constraint.type) {
    case 'linear': {
      const when = constraint.when && literalOf(constraint.when);
      return linear(encodedTerms(constraint.terms, integers), { ...constraint, when });
    }
    case 'clause':
      return [{ clauses: 1, write: (target) => target.clause(constraint.literals.map(literalOf)) }];
    case 'all-different':
      return allDifferent(constraint.variables.map(encoded));
    case 'distance':
      return [distance(encoded(constraint.variables[0]), encoded(constraint.variables[1]), constraint.least)];
    case 'table':
      return [table(constraint.variables.map(encoded), constraint.rows)];
    default:
      throw new TypeError(`an integer model has no constraint of the type "${constraint.type}"`);
  }
}

function encodedTerms(terms: readonly Term[], integers: readonly EncodedInteger[]): EncodedTerm[] {
  return terms.map(([weight, variable]) => [weight, integers[variable]!]);
}

function costOf({ sense, terms, constant }: Objective, integers: readonly EncodedInteger[]): Cost {
  const encoded = encodedTerms(terms, integers);
  const sum = weightedSumOf(sense === 'min' ? encoded : negatedTerms(encoded));
  const ideal = sense === 'min' ? constant + sum.constant : constant - sum.constant;
  requireExact(ideal, 'the encoded objective');
  return { sense, ideal, addends: sum.addends };
}
