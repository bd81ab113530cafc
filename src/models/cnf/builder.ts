import { type Literal, VariablePool } from '../variables.ts';
import type { CnfModel } from './model.ts';

/** Builds a formula in conjunctive normal form. */
export class CnfBuilder extends VariablePool {
  #literals = new Int32Array(1024);
  #length = 0;
  #clauseCount = 0;

  /** At least one literal is true. */
  clause(literals: readonly Literal[]): void {
    const needed = this.#length + literals.length + 1;
    if (needed > this.#literals.length) {
      const grown = new Int32Array(2 * needed);
      grown.set(this.#literals);
      this.#literals = grown;
    }
    for (const literal of literals) {
      this.requireLiteral(literal);
      this.#literals[this.#length++] = literal;
    }
    this.#literals[this.#length++] = 0;
    this.#clauseCount++;
  }

  get clauseCount(): number {
    return this.#clauseCount;
  }

  build(): CnfModel {
    return {
      kind: 'cnf',
      ...this.allVariables(),
      literals: this.#literals.slice(0, this.#length),
      clauseCount: this.#clauseCount,
      loop: undefined,
    };
  }
}
