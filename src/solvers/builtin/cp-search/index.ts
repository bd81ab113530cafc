import { defineSolver, type Effort, type Search } from '../../../contracts/solver.ts';
import type { CpModel } from '../../../models/cp/model.ts';
import type { Assignment } from '../../../models/variables.ts';
import type { Code } from '../literal-codes.ts';
import { Brancher, NO_FACT } from './brancher.ts';
import { NO_SUM, Propagator } from './propagator.ts';

export const cpSearch = defineSolver({
  name: 'cp-search',
  description: 'propagation on sums and the loop, and backtracking that goes where failures were',
  model: 'cp',
  solve: (model, search) => new Backtracker(model, search).run(),
});

/** Tries a fact and then its opposite, depth first. */
class Backtracker {
  readonly #search: Search<Assignment>;
  readonly #propagator: Propagator;
  readonly #brancher: Brancher;
  /** The trail positions of the chosen facts whose opposites are still to be tried. */
  readonly #open: number[] = [];
  /** Not one loop, but other auxiliary values may yet make a solution of the same decisions. */
  #suspect: Assignment | undefined;
  #nodes = 0;
  #conflicts = 0;

  constructor(model: CpModel, search: Search<Assignment>) {
    this.#search = search;
    this.#propagator = new Propagator(model);
    this.#brancher = new Brancher(model, this.#propagator.state);
  }

  run(): Effort {
    if (this.#propagator.start()) this.#explore();
    return { nodes: this.#nodes, conflicts: this.#conflicts, propagations: this.#propagator.propagations };
  }

  #explore(): void {
    const { state } = this.#propagator;
    for (;;) {
      const fact = this.#brancher.next();
      if (fact !== NO_FACT) {
        this.#open.push(state.size);
        if (this.#try(fact)) continue;
      } else if (state.meetsLoop()) {
        if (this.#search.found(() => state.values)) return;
        this.#suspect = undefined;
        while (this.#hasAuxiliaryChoice()) this.#open.pop();
      } else {
        this.#suspect ??= state.values.slice();
      }
      if (!this.#backtrack()) return;
    }
  }

  /** Moves to the next branch that propagation does not refute. Returns false if there is none. */
  #backtrack(): boolean {
    const { state } = this.#propagator;
    for (;;) {
      if (this.#suspect && !this.#hasAuxiliaryChoice()) this.#reportSpurious(this.#suspect);
      const position = this.#open.pop();
      if (position === undefined) return false;
      const fact = state.trail[position]!;
      state.undoTo(position);
      this.#brancher.rewind();
      if (this.#try(fact ^ 1)) return true;
    }
  }

  #try(fact: Code): boolean {
    this.#nodes++;
    if (this.#propagator.assume(fact)) return true;
    this.#conflicts++;
    if (this.#propagator.failedSum !== NO_SUM) this.#brancher.blame(this.#propagator.failedSum);
    return false;
  }

  #hasAuxiliaryChoice(): boolean {
    const position = this.#open.at(-1);
    return position !== undefined && !this.#brancher.isDecision(this.#propagator.state.trail[position]!);
  }

  #reportSpurious(candidate: Assignment): void {
    this.#search.spurious(() => candidate);
    this.#suspect = undefined;
  }
}
