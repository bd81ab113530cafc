import { sumOf } from '../../core/lists.ts';
import { type Objective, requireExact, requireWhole, type Term } from '../objective.ts';
import { ConstraintBuilder } from './constraint-builder.ts';
import type { CpModel } from './model.ts';

/** Builds a constraint model over Boolean variables. */
export class CpBuilder extends ConstraintBuilder {
  #objective: Objective | undefined;

  /** Asks for the least total of the constant and the weights of the true literals. */
  minimise(terms: readonly Term[], constant = 0): void {
    this.#aimFor('min', terms, constant);
  }

  maximise(terms: readonly Term[], constant = 0): void {
    this.#aimFor('max', terms, constant);
  }

  build(): CpModel {
    const objective = this.#objective && { objective: this.#objective };
    return { kind: 'cp', ...this.allVariables(), ...this.allConstraints(), ...objective };
  }

  #aimFor(sense: Objective['sense'], terms: readonly Term[], constant: number): void {
    if (this.#objective) throw new RangeError('a model can have only one objective');
    requireWhole(constant, 'the constant of an objective');
    for (const [weight, literal] of terms) {
      requireWhole(weight, 'a weight');
      this.requireLiteral(literal);
    }
    requireExact(Math.abs(constant) + sumOf(terms, ([weight]) => Math.abs(weight)), 'the objective');
    this.#objective = { sense, terms: terms.filter(([weight]) => weight !== 0), constant };
  }
}
