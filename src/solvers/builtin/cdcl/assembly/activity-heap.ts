import { Cells, zeros } from '../../assembly/cells';
import { Code } from '../../assembly/literal-codes';
import { Stack } from '../../assembly/stack';
import { Ranking } from './ranking';

const DECAY = 0.96;
const RESCALE_ABOVE = 1e100;
const NOT_IN_HEAP = 0;
/** The bits of a key that hold its variable. Memory runs out long before they do. */
const VARIABLE_BITS: u64 = (1 << 28) - 1;

/**
 * Ranks variables by their activity in recent conflicts (VSIDS, as in MiniSat). Every unassigned
 * variable with some activity is in a binary max-heap, whose root is at index 1. The others, which are most
 * of a large formula, follow in the order of their numbers.
 */
export class ActivityHeap extends Ranking {
  private activity: Cells<f64> = zeros<f64>(1);
  /** A key is an activity whose last bits give way to the variable, so comparing two looks nothing up. */
  private keys: Cells<u64> = zeros<u64>(1);
  private positions: Cells<i32> = zeros<i32>(1);
  private size: i32 = 0;
  private variables: i32 = 0;
  /** No variable below this one is both unassigned and idle. */
  private firstIdle: i32 = 1;
  private increment: f64 = 1;

  grow(variables: i32, capacity: i32): void {
    this.activity = this.activity.enlarged(variables + 1, capacity + 1);
    this.keys = this.keys.enlarged(variables + 1, capacity + 1);
    this.positions = this.positions.enlarged(variables + 1, capacity + 1);
  }

  add(chance: f64): void {
    this.activity[++this.variables] = chance * 1e-6;
    this.insert(this.variables);
  }

  best(values: Cells<i8>): i32 {
    for (; this.size > 0; this.removeTop()) {
      const top = variableOf(this.keys[1]);
      if (values[2 * top] === 0) return top;
    }
    while (values[2 * this.firstIdle] !== 0) this.firstIdle++;
    return this.firstIdle;
  }

  isAhead(variable: i32, other: i32): bool {
    return this.activity[variable] > this.activity[other];
  }

  release(literals: Cells<Code>, count: i32): void {
    for (let index = 0; index < count; index++) this.insert(literals[index] >> 1);
  }

  @inline
  private insert(variable: i32): void {
    if (this.positions[variable] !== NOT_IN_HEAP) return;
    if (this.activity[variable] > 0) this.siftUp(variable, ++this.size);
    else this.firstIdle = min(this.firstIdle, variable);
  }

  /** Raising later rewards lowers every activity. */
  bump(variables: Stack<i32>): void {
    const activity = this.activity;
    for (let index = 0; index < variables.size; index++) {
      const variable = variables[index];
      activity[variable] += this.increment;
      const position = this.positions[variable];
      if (position !== NOT_IN_HEAP) this.siftUp(variable, position);
    }
    this.increment /= DECAY;
    if (this.increment > RESCALE_ABOVE) this.rescale();
  }

  private rescale(): void {
    this.increment /= RESCALE_ABOVE;
    for (let variable = 1; variable <= this.variables; variable++) this.activity[variable] /= RESCALE_ABOVE;
    for (let position = 1; position <= this.size; position++)
      this.siftUp(variableOf(this.keys[position]), position);
  }

  private siftUp(variable: i32, position: i32): void {
    const keys = this.keys;
    const positions = this.positions;
    const key = (reinterpret<u64>(this.activity[variable]) | VARIABLE_BITS) ^ u64(variable);
    while (position > 1) {
      const parent = keys[position >> 1];
      if (parent > key) break;
      keys[position] = parent;
      positions[variableOf(parent)] = position;
      position >>= 1;
    }
    keys[position] = key;
    positions[variable] = position;
  }

  private removeTop(): void {
    const keys = this.keys;
    const positions = this.positions;
    const top = variableOf(keys[1]);
    const last = keys[this.size--];
    const size = this.size;
    let position = 1;
    for (let child = 2; child <= size; child = 2 * position) {
      // Past the end lies `last` itself, which can only stop the descent.
      child += i32(keys[child + 1] > keys[child]);
      const key = keys[child];
      if (key <= last) break;
      keys[position] = key;
      positions[variableOf(key)] = position;
      position = child;
    }
    keys[position] = last;
    positions[variableOf(last)] = position;
    positions[top] = NOT_IN_HEAP;
  }
}

/** Its bits are inverted, so that a tie goes to the lower variable. */
function variableOf(key: u64): i32 {
  return i32(~key & VARIABLE_BITS);
}
