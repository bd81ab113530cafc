import { type Literal, VariablePool } from '../variables.ts';
import type { CnfModel } from './model.ts';

/** Builds a formula in conjunctive normal form. */
export class CnfBuilder extends VariablePool {
  #literals = new Int32Array(1024);
  #length = 0;
  #clauseCount = 0;

  /** At least one literal is true. */
  clause(literals: readonly Literal[]): void {
    this.#reserve(literals.length + 1);
    for (const literal of literals) {
      this.requireLiteral(literal);
      this.#literals[this.#length++] = literal;
    }
    this.#literals[this.#length++] = 0;
    this.#clauseCount++;
  }

  /** Adds the clauses of another formula. Its first variables become `inputs`, and the rest new auxiliaries. */
  include({ variables, literals, clauseCount }: CnfModel, inputs: readonly Literal[]): void {
    const renamed = [0];
    for (const input of inputs) {
      this.requireLiteral(input);
      renamed.push(input);
    }
    while (renamed.length <= variables) renamed.push(this.auxiliary());
    this.#reserve(literals.length);
    const target = this.#literals;
    const start = this.#length;
    for (let index = 0; index < literals.length; index++) {
      const literal = literals[index]!;
      target[start + index] = literal < 0 ? -renamed[-literal]! : renamed[literal]!;
    }
    this.#length += literals.length;
    this.#clauseCount += clauseCount;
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

  #reserve(more: number): void {
    if (this.#length + more <= this.#literals.length) return;
    const grown = new Int32Array(2 * (this.#length + more));
    grown.set(this.#literals);
    this.#literals = grown;
  }
}
