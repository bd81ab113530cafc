import type { Code } from '../literal-codes.ts';
import type { Trail } from './trail.ts';

const DECAY = 0.95;
const RESCALE_ABOVE = 1e100;
const NOT_IN_HEAP = 0;

/**
 * Chooses decisions: the variable most active in recent conflicts (VSIDS), with the value that it had
 * last (phase saving). Every unassigned variable is in a binary max-heap, whose root is at index 1.
 */
export class VariableOrder {
  /** By variable: the value to try first. */
  readonly phases: Uint8Array;
  readonly #activity: Float64Array;
  readonly #heap: Int32Array;
  readonly #positions: Int32Array;
  #size = 0;
  #increment = 1;

  constructor(variables: number) {
    this.phases = new Uint8Array(variables + 1);
    this.#activity = new Float64Array(variables + 1);
    this.#heap = new Int32Array(variables + 1);
    for (let variable = 1; variable <= variables; variable++) this.#heap[variable] = variable;
    this.#positions = this.#heap.slice();
    this.#size = variables;
  }

  /** Some variable must be unassigned. */
  pick({ values }: Trail): Code {
    while (values[2 * this.#heap[1]!] !== 0) this.#removeTop();
    const variable = this.#heap[1]!;
    return 2 * variable + this.phases[variable]!;
  }

  /** Takes back the variables that backtracking to this level is about to unassign. */
  release({ literals, levelStarts, size }: Trail, level: number): void {
    const { phases } = this;
    const positions = this.#positions;
    for (let index = levelStarts[level + 1]!; index < size; index++) {
      const literal = literals[index]!;
      const variable = literal >> 1;
      phases[variable] = literal & 1;
      if (positions[variable] === NOT_IN_HEAP) this.#siftUp(variable, ++this.#size);
    }
  }

  /**
   * How far a restart need go back, `lowest` at most. The decisions up to there are more active than any
   * free variable, and would only be made again (van der Tak, Ramos and Heule, 2011).
   */
  reusableLevel(trail: Trail, lowest: number): number {
    if (trail.isComplete) return trail.level;
    const threshold = this.#activity[this.pick(trail) >> 1]!;
    let level = lowest;
    while (level < trail.level && this.#activity[trail.decisionAt(level + 1) >> 1]! > threshold) level++;
    return level;
  }

  bump(variable: number): void {
    this.#activity[variable]! += this.#increment;
    const position = this.#positions[variable]!;
    if (position !== NOT_IN_HEAP) this.#siftUp(variable, position);
  }

  /** Raising later bumps has the effect of lowering every activity. */
  decay(): void {
    this.#increment /= DECAY;
    if (this.#increment < RESCALE_ABOVE) return;
    const activity = this.#activity;
    for (let variable = 1; variable < activity.length; variable++) activity[variable]! /= RESCALE_ABOVE;
    this.#increment /= RESCALE_ABOVE;
  }

  #siftUp(variable: number, from: number): void {
    const heap = this.#heap;
    const positions = this.#positions;
    const activity = this.#activity;
    const own = activity[variable]!;
    let position = from;
    while (position > 1) {
      const parent = heap[position >> 1]!;
      if (activity[parent]! >= own) break;
      heap[position] = parent;
      positions[parent] = position;
      position >>= 1;
    }
    heap[position] = variable;
    positions[variable] = position;
  }

  #removeTop(): void {
    const heap = this.#heap;
    const positions = this.#positions;
    const activity = this.#activity;
    positions[heap[1]!] = NOT_IN_HEAP;
    const last = heap[this.#size--]!;
    const size = this.#size;
    const own = activity[last]!;
    let position = 1;
    for (let child = 2; child <= size; child = 2 * position) {
      if (child < size && activity[heap[child + 1]!]! > activity[heap[child]!]!) child++;
      const variable = heap[child]!;
      if (activity[variable]! <= own) break;
      heap[position] = variable;
      positions[variable] = position;
      position = child;
    }
    heap[position] = last;
    positions[last] = position;
  }
}
