import { Cells, zeros } from './cells';
import { Lists } from './lists';
import { Code } from './literal-codes';
import { LoopTracker, NO_LOOP } from './loop-tracker';
import { SumBounds } from './sum-bounds';

/** The value of a variable that is neither 0 nor 1 yet. */
export const FREE: u8 = 2;

/** Values for some variables, which can be taken back, and what they do to the constraints. */
export class PartialAssignment {
  readonly variables: i32;
  /** An `Assignment` once no variable is `FREE`. */
  readonly values: Cells<u8>;
  /** The first `size` entries are the facts that hold, oldest first. */
  readonly trail: Cells<Code>;
  size: i32 = 0;
  loop: LoopTracker = NO_LOOP;
  /** The loop, if it is to be watched during search. */
  paths: LoopTracker = NO_LOOP;

  constructor(readonly sums: SumBounds) {
    this.variables = sums.variables;
    this.values = zeros<u8>(sums.variables + 1);
    this.trail = zeros<Code>(sums.variables);
    for (let variable = 1; variable <= sums.variables; variable++) this.values[variable] = FREE;
  }

  get isComplete(): bool {
    return this.size === this.variables;
  }

  /** The fact's variable must be free. */
  assign(fact: Code): void {
    this.values[fact >> 1] = u8(fact & 1);
    this.trail[this.size++] = fact;
    this.sums.shift(fact, 1);
    if (this.paths !== NO_LOOP) this.paths.draw(fact);
  }

  /** Takes back all but the first `size` facts. */
  undoTo(size: i32): void {
    for (let index = this.size - 1; index >= size; index--) {
      const fact = this.trail[index];
      this.values[fact >> 1] = FREE;
      this.sums.shift(fact, -1);
      if (this.paths !== NO_LOOP) this.paths.erase(fact);
    }
    this.size = size;
  }

  /** Whether the complete assignment draws one loop, if the constraints ask for one. */
  meetsLoop(): bool {
    const loop = this.loop;
    if (loop === NO_LOOP) return true;
    const undrawn = this.paths === NO_LOOP ? this.size : 0;
    for (let index = 0; index < undrawn; index++) loop.draw(this.trail[index]);
    const isOneLoop = loop.isClosed && !loop.isBroken;
    for (let index = undrawn - 1; index >= 0; index--) loop.erase(this.trail[index]);
    return isOneLoop;
  }
}

/** This and `requireLoop` are for ../constraints.ts. It writes weights and bounds as floats. */
export function newAssignment(
  variables: i32,
  facts: Lists,
  weights: Cells<f64>,
  allowedStart: Cells<i32>,
  allowed: Cells<f64>,
): PartialAssignment {
  const wholeWeights = toWhole(weights, facts.total);
  const wholeAllowed = toWhole(allowed, allowedStart[facts.count]);
  return new PartialAssignment(new SumBounds(variables, facts, wholeWeights, allowedStart, wholeAllowed));
}

export function requireLoop(
  state: PartialAssignment,
  vertices: i32,
  ends: Lists,
  facts: Lists,
  prunes: bool,
): void {
  state.loop = new LoopTracker(state.variables, vertices, ends, facts);
  if (prunes) state.paths = state.loop;
}

/** Converts in place. */
function toWhole(floats: Cells<f64>, length: i32): Cells<i64> {
  const whole = changetype<Cells<i64>>(floats);
  for (let index = 0; index < length; index++) whole[index] = i64(floats[index]);
  return whole;
}
