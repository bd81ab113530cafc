import { Unsupported } from '../core/errors.ts';
import type { CpModel } from '../models/cp/model.ts';
import { IntBuilder } from '../models/int/builder.ts';
import type { IntModel } from '../models/int/model.ts';
import type { Term } from '../models/objective.ts';

/** A Boolean is an integer from 0 to 1. The variables keep their numbers. */
export function cpToInt(model: CpModel): IntModel {
  if (model.loop) throw new Unsupported('the single-loop rule cannot be stated as linear constraints');
  const int = new IntBuilder(model);
  for (const { literals, weights, allowed } of model.sums) {
    const terms = literals.map((literal, position): Term => [weights?.[position] ?? 1, literal]);
    if (allowed.length !== 1) {
      const choices = allowed.map(() => int.boolean({ auxiliary: true }));
      for (const [index, [min, max]] of allowed.entries()) int.linear(terms, { min, max }, choices[index]);
      int.clause(choices);
      continue;
    }
    const [min, max] = allowed[0]!;
    if (!weights && min === 1 && max === literals.length) int.clause(literals);
    else int.linear(terms, { min, max });
  }
  const { objective } = model;
  if (objective)
    int[objective.sense === 'min' ? 'minimise' : 'maximise'](objective.terms, objective.constant);
  return int.build();
}
