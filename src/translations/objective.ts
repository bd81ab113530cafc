// An objective as weighted literals, and as the cost that a CNF carries.
import type { Cost } from '../models/cnf/model.ts';
import { addendsOf, termsOf } from '../models/cp/addends.ts';
import { type Objective, signOf, type Term } from '../models/objective.ts';

export function costFrom({ sense, terms, constant }: Objective): Cost {
  const sum = addendsOf(scaled(terms, signOf(sense)));
  return { sense, ideal: constant + signOf(sense) * sum.constant, addends: sum.addends };
}

export function objectiveFrom({ sense, ideal, addends }: Cost): Objective {
  return { sense, constant: ideal, terms: scaled(termsOf(addends), signOf(sense)) };
}

function scaled(terms: readonly Term[], factor: number): Term[] {
  return terms.map(([weight, literal]) => [factor * weight, literal]);
}
