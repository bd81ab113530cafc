import { Cells, zeros } from '../../assembly/cells';
import { Code } from '../../assembly/literal-codes';
import { Stack } from '../../assembly/stack';
import { Ranking } from './ranking';

/** The list is a ring through this entry, which is no variable. */
const HEAD = 0;

/**
 * Ranks variables by their latest conflict, in a linked list (variable move-to-front, or VMTF: Ryan, 2004). It
 * costs less than a heap, and keeps the search in one place. Stamps save searching the list from its
 * start (Biere and Fröhlich, "Evaluating CDCL Variable Scoring Schemes", 2015).
 */
export class RecencyQueue extends Ranking {
  private next: Cells<i32> = zeros<i32>(1);
  private previous: Cells<i32> = zeros<i32>(1);
  /** They fall along the list, and are negative where no conflict has met the variable. */
  private stamps: Cells<f64> = zeros<f64>(1);
  private clock: f64 = 0;
  private variables: i32 = 0;
  /** Every variable before this one is assigned. */
  private firstFree: i32 = HEAD;

  grow(variables: i32, capacity: i32): void {
    this.next = this.next.enlarged(variables + 1, capacity + 1);
    this.previous = this.previous.enlarged(variables + 1, capacity + 1);
    this.stamps = this.stamps.enlarged(variables + 1, capacity + 1);
  }

  /** By chance it takes another's place, which sends that one to the end: a step of the Fisher-Yates shuffle. */
  add(chance: f64): void {
    const variable = ++this.variables;
    let last = variable - i32(chance * variable);
    if (this.stamps[last] < 0) {
      this.linkAfter(last, variable, this.stamps[last]);
      this.unlink(last);
    } else {
      last = variable;
    }
    this.linkAfter(this.previous[HEAD], last, -f64(variable));
    this.firstFree = this.next[HEAD];
  }

  best(values: Cells<i8>): i32 {
    const next = this.next;
    let variable = this.firstFree;
    while (values[2 * variable] !== 0) variable = next[variable];
    this.firstFree = variable;
    return variable;
  }

  isAhead(variable: i32, other: i32): bool {
    return this.stamps[variable] > this.stamps[other];
  }

  release(literals: Cells<Code>, count: i32): void {
    const stamps = this.stamps;
    let first = this.firstFree;
    let latest = stamps[first];
    for (let index = 0; index < count; index++) {
      const variable = literals[index] >> 1;
      if (stamps[variable] <= latest) continue;
      first = variable;
      latest = stamps[variable];
    }
    this.firstFree = first;
  }

  bump(variables: Stack<i32>): void {
    for (let index = 0; index < variables.size; index++) {
      this.unlink(variables[index]);
      this.linkAfter(HEAD, variables[index], ++this.clock);
    }
    this.firstFree = this.next[HEAD];
  }

  @inline
  private unlink(variable: i32): void {
    this.next[this.previous[variable]] = this.next[variable];
    this.previous[this.next[variable]] = this.previous[variable];
  }

  @inline
  private linkAfter(before: i32, variable: i32, stamp: f64): void {
    const after = this.next[before];
    this.next[before] = variable;
    this.previous[after] = variable;
    this.previous[variable] = before;
    this.next[variable] = after;
    this.stamps[variable] = stamp;
  }
}
