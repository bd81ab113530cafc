import { Cells } from '../../assembly/cells';
import { Code } from '../../assembly/literal-codes';
import { Stack } from '../../assembly/stack';

/** An order of the variables, in which conflicts move their own ahead. The first unassigned one is decided next. */
export abstract class Ranking {
  abstract grow(variables: i32, capacity: i32): void;

  /** Takes the next variable. `chance`, from 0 to 1, breaks ties and counts for less than any conflict. */
  abstract add(chance: f64): void;

  /** The best unassigned variable. There must be one. */
  abstract best(values: Cells<i8>): i32;

  abstract isAhead(variable: i32, other: i32): bool;

  /** Takes back the variables of these literals, which are unassigned again. */
  abstract release(literals: Cells<Code>, count: i32): void;

  /** Rewards a conflict's variables, which are all assigned. */
  abstract bump(variables: Stack<i32>): void;
}
