import { totalOf } from '../objective.ts';
import type { Literal } from '../variables.ts';
import type { IntConstraint, IntModel, Span, Values } from './model.ts';

/** What keeps the values from being a solution, in exact arithmetic, as the end of a sentence. */
export function violationOf(
  { variables, domains, constraints }: IntModel,
  values: Values,
): string | undefined {
  for (let variable = 1; variable <= variables; variable++) {
    const [value, { min, max }] = [values[variable]!, domains[variable]!];
    if (!(Number.isInteger(value) && min <= value && value <= max))
      return `gives x${variable} the value ${value}, which is no whole number from ${min} to ${max}`;
  }
  const index = constraints.findIndex((constraint) => !isMet(constraint, values));
  return index < 0 ? undefined : `breaks constraint ${index + 1} (${constraints[index]!.type})`;
}

function isMet(constraint: IntConstraint, values: Values): boolean {
  const holds = (literal: Literal): boolean => values[Math.abs(literal)] === (literal > 0 ? 1 : 0);
  const precedes = ([start, length]: Span, [next]: Span): boolean => values[start]! + length <= values[next]!;
  switch (constraint.type) {
    case 'linear': {
      const { terms, min, max, when } = constraint;
      const total = totalOf(terms, values);
      return (min <= total && total <= max) || (when !== undefined && !holds(when));
    }
    case 'clause':
      return constraint.literals.some(holds);
    case 'all-different':
      return new Set(constraint.variables.map((x) => values[x])).size === constraint.variables.length;
    case 'table':
      return constraint.rows.some((row) =>
        constraint.variables.every((x, column) => values[x] === row[column]),
      );
    case 'distance':
      return (
        Math.abs(values[constraint.variables[0]]! - values[constraint.variables[1]]!) >= constraint.least
      );
    case 'no-overlap':
      return constraint.boxes.every((a, index) =>
        constraint.boxes
          .slice(0, index)
          .every((b) => a.some((span, axis) => precedes(span, b[axis]!) || precedes(b[axis]!, span))),
      );
  }
}
