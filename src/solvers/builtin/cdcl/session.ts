import type { SatSession } from '../../../contracts/sat-session.ts';
import type { Effort } from '../../../contracts/solver.ts';
import { distinct } from '../../../core/lists.ts';
import type { CnfModel } from '../../../models/cnf/model.ts';
import type { Assignment, Literal } from '../../../models/variables.ts';
import { copyAssignment, encodeLiteral } from '../literal-codes.ts';
import { Engine } from './engine.ts';

/** The engine has a fixed number of variables, so a new variable costs it what it has learnt. */
export class Session implements SatSession {
  readonly #model: CnfModel;
  readonly #added: (readonly Literal[])[] = [];
  readonly #effort = { nodes: 0, conflicts: 0, propagations: 0, rounds: 0 };
  #variables: number;
  #engine: Engine | undefined;

  constructor(model: CnfModel) {
    this.#model = model;
    this.#variables = model.variables;
  }

  add(clause: readonly Literal[]): void {
    this.#name(clause);
    this.#added.push([...clause]);
    this.#engine?.addClause(clause);
  }

  solve(assumptions: readonly Literal[] = []): Assignment | undefined {
    this.#name(assumptions);
    this.#effort.rounds++;
    if (!this.#engine) {
      this.#engine = new Engine({ ...this.#model, variables: this.#variables });
      for (const clause of this.#added) this.#engine.addClause(clause);
    }
    this.#engine.backtrack(0);
    if (!this.#engine.solve(distinct(assumptions).map(encodeLiteral))) return undefined;
    const assignment = new Uint8Array(this.#variables + 1);
    copyAssignment(this.#engine.trail.values, assignment);
    return assignment;
  }

  close(): Effort {
    this.#dropEngine();
    return this.#effort;
  }

  #name(literals: readonly Literal[]): void {
    for (const literal of literals) {
      if (Math.abs(literal) <= this.#variables) continue;
      this.#variables = Math.abs(literal);
      this.#dropEngine();
    }
  }

  #dropEngine(): void {
    this.#effort.nodes += this.#engine?.decisions ?? 0;
    this.#effort.conflicts += this.#engine?.conflicts ?? 0;
    this.#effort.propagations += this.#engine?.propagations ?? 0;
    this.#engine = undefined;
  }
}
