import type { CnfModel } from '../../../models/cnf/model.ts';
import { Walker } from './walk.ts';

/** The clause visits that each conflict earns for local search: at most about a tenth of the time. */
const VISITS_PER_CONFLICT = 150;
/** A walk is worth setting up only if it can visit each literal of the formula this often. */
const LEAST_PASSES = 10;
const LEAST_BUDGET = 100_000;

/** Gives local search a small share of the effort, in walks that get longer and rarer. */
export class Rephasing {
  readonly #model: CnfModel;
  #walker: Walker | undefined;
  #spent = 0;
  #budget: number;

  constructor(model: CnfModel) {
    this.#model = model;
    this.#budget = Math.max(LEAST_BUDGET, LEAST_PASSES * model.literals.length);
  }

  /** Phases that satisfy the model, if a walk is due and finds some. */
  betterPhases(phases: Uint8Array, conflicts: number): Uint8Array | undefined {
    const budget = this.#budget;
    if (this.#spent + budget > conflicts * VISITS_PER_CONFLICT) return undefined;
    this.#spent += budget;
    this.#budget += Math.floor(budget / 4);
    this.#walker ??= new Walker(this.#model);
    return this.#walker.walk(phases, budget);
  }
}
