import type { Random } from '../../core/random.ts';
import type { IntConstraint, IntModel, Span } from '../../models/int/model.ts';
import type { Translation } from '../pass.ts';
import { Renaming, reordered } from './renaming.ts';

export function shuffleInt(model: IntModel, random: Random): Translation<'int', 'int'> {
  const renaming = new Renaming(model, random);
  const domains = model.domains.slice();
  for (const [variable, renamed] of renaming.renamed.entries()) domains[renamed] = model.domains[variable]!;
  const constraints = random.shuffled(model.constraints).map((one) => shuffled(one, renaming, random));
  const objective = model.objective && renaming.objective(model.objective);
  return {
    model: { ...model, ...renaming.variables, domains, constraints, objective },
    restore: (values) => reordered(values, renaming.renamed),
  };
}

function shuffled(constraint: IntConstraint, renaming: Renaming, random: Random): IntConstraint {
  switch (constraint.type) {
    case 'linear': {
      const when = constraint.when && renaming.literal(constraint.when);
      return { ...constraint, terms: renaming.terms(constraint.terms), when };
    }
    case 'clause':
      return { ...constraint, literals: random.shuffled(renaming.literals(constraint.literals)) };
    case 'all-different':
      return { ...constraint, variables: random.shuffled(renaming.literals(constraint.variables)) };
    case 'table':
      return {
        ...constraint,
        variables: renaming.literals(constraint.variables),
        rows: random.shuffled(constraint.rows),
      };
    case 'distance': {
      const [x, y] = random.shuffled(renaming.literals(constraint.variables));
      return { ...constraint, variables: [x!, y!] };
    }
    case 'no-overlap': {
      const renamed = ([start, length]: Span): Span => [renaming.literal(start), length];
      return { ...constraint, boxes: random.shuffled(constraint.boxes).map((box) => box.map(renamed)) };
    }
  }
}
