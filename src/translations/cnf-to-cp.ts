import { type CnfModel, clausesOf } from '../models/cnf/model.ts';
import { CpBuilder } from '../models/cp/builder.ts';
import type { CpModel } from '../models/cp/model.ts';

/** A clause is a sum of at least one. The variables keep their numbers. */
export function cnfToCp(model: CnfModel): CpModel {
  const cp = new CpBuilder(model);
  for (const clause of clausesOf(model)) cp.clause(clause);
  return { ...cp.build(), loop: model.loop };
}
