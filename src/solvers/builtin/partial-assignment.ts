import type { Constraints } from '../../models/cp/model.ts';
import { isSingleLoop, type SingleLoop } from '../../models/single-loop.ts';
import type { Code } from './literal-codes.ts';
import { LoopTracker } from './loop-tracker.ts';
import { SumBounds } from './sum-bounds.ts';

/** The value of a variable that is neither 0 nor 1 yet. */
export const FREE = 2;

/** Values for some variables, which can be taken back, and what they do to the constraints. */
export class PartialAssignment {
  /** An `Assignment` once no variable is `FREE`. */
  readonly values: Uint8Array;
  /** The first `size` entries are the facts that hold, oldest first. */
  readonly trail: Int32Array;
  size = 0;
  readonly sums: SumBounds;
  /** Present when the loop is to be watched during search. */
  readonly paths: LoopTracker | undefined;
  readonly #loop: SingleLoop | undefined;

  constructor(variables: number, { sums, loop }: Constraints) {
    this.values = new Uint8Array(variables + 1).fill(FREE, 1);
    this.trail = new Int32Array(variables);
    this.sums = new SumBounds(variables, sums);
    this.paths = loop?.mode === 'prune' ? new LoopTracker(variables, loop) : undefined;
    this.#loop = loop;
  }

  /** The fact's variable must be free. */
  assign(fact: Code): void {
    this.values[fact >> 1] = fact & 1;
    this.trail[this.size++] = fact;
    this.sums.shift(fact, 1);
    this.paths?.draw(fact);
  }

  /** Takes back all but the first `size` facts. */
  undoTo(size: number): void {
    while (this.size > size) {
      const fact = this.trail[--this.size]!;
      this.values[fact >> 1] = FREE;
      this.sums.shift(fact, -1);
      this.paths?.erase(fact);
    }
  }

  /** Whether the complete assignment draws one loop, if the constraints ask for one. */
  meetsLoop(): boolean {
    if (this.paths) return this.paths.isClosed && !this.paths.isBroken;
    return !this.#loop || isSingleLoop(this.#loop, this.values);
  }
}
