import { ConstraintBuilder } from './constraint-builder.ts';
import type { CpModel } from './model.ts';

/** Builds a constraint model over Boolean variables. */
export class CpBuilder extends ConstraintBuilder {
  build(): CpModel {
    return { kind: 'cp', ...this.allVariables(), ...this.allConstraints() };
  }
}
