import { Cells, zeros } from '../../assembly/cells';
import { NOTHING, SOLUTION, SPURIOUS } from '../../assembly/findings';
import { Lists } from '../../assembly/lists';
import { codeCount } from '../../assembly/literal-codes';
import { NO_LOOP } from '../../assembly/loop-tracker';
import { FREE, PartialAssignment } from '../../assembly/partial-assignment';

/** The verdict on a row that breaks nothing. One that breaks a rule gets the index of its family. */
export const LEGAL = -1;
/** The verdict on a row that would set a feature both ways, which is no family's doing. */
export const CONTRADICTORY = -2;

/** The features that the chosen rows have set, and what the side rules say about them. */
export class Features {
  /** By fact: the features that are derived straight from it. */
  readonly outputs: Lists;

  /**
   * `sets` has the facts of each row. `inputs` has the two facts of which a derived feature is the xor,
   * and none for other features.
   */
  constructor(
    readonly state: PartialAssignment,
    readonly sets: Lists,
    readonly inputs: Lists,
    private familyOfSum: Cells<i32>,
    private loopFamily: i32,
  ) {
    this.outputs = inputs.inverted(codeCount(state.variables));
  }

  /** Makes false what no row can make true. Returns false if that leaves a rule beyond hope. */
  start(): bool {
    const state = this.state;
    const isSettable = zeros<bool>(codeCount(state.variables));
    for (let at = 0; at < this.sets.total; at++) isSettable[this.sets.values[at]] = true;
    for (let feature = 1; feature <= state.variables; feature++) {
      if (!isSettable[2 * feature + 1] && !this.isDerived(feature)) state.assign(2 * feature);
    }
    if (this.judgeFrom(0) !== LEGAL) return false;
    for (let sum = 0; sum < state.sums.count; sum++) if (state.sums.isBroken(sum)) return false;
    return true;
  }

  /** Sets a row's features and gives the verdict. They stay set, whatever it is, until undone. */
  apply(row: i32): i32 {
    const state = this.state;
    const facts = this.sets.values;
    const first = state.size;
    for (let at = this.sets.start[row], end = this.sets.start[row + 1]; at < end; at++) {
      const fact = facts[at];
      const value = state.values[fact >> 1];
      if (value === FREE) state.assign(fact);
      else if (i32(value) !== (fact & 1)) return CONTRADICTORY;
    }
    return this.judgeFrom(first);
  }

  /** The finding for a complete cover, in which the features that nothing has set are false. */
  judgeCandidate(): i32 {
    const state = this.state;
    const first = state.size;
    for (let feature = 1; feature <= state.variables && !state.isComplete; feature++) {
      if (state.values[feature] === FREE && !this.isDerived(feature)) state.assign(2 * feature);
    }
    this.derive(first);
    let finding = NOTHING;
    if (this.judgeSums(first) === LEGAL) finding = state.meetsLoop() ? SOLUTION : SPURIOUS;
    state.undoTo(first);
    return finding;
  }

  private isDerived(feature: i32): bool {
    return this.inputs.start[feature] < this.inputs.start[feature + 1];
  }

  /** The loop is blamed only for what every sum allows. */
  @inline
  private judgeFrom(first: i32): i32 {
    if (this.inputs.total > 0) this.derive(first);
    const verdict = this.judgeSums(first);
    if (verdict !== LEGAL) return verdict;
    const paths = this.state.paths;
    return paths !== NO_LOOP && paths.isBroken ? this.loopFamily : LEGAL;
  }

  private derive(first: i32): void {
    const state = this.state;
    const values = state.values;
    const outputs = this.outputs;
    for (let next = first; next < state.size; next++) {
      const known = state.trail[next];
      for (let at = outputs.start[known & ~1], end = outputs.start[(known | 1) + 1]; at < end; at++) {
        const feature = outputs.values[at];
        const facts = this.inputs.values.from(this.inputs.start[feature]);
        const a = values[facts[0] >> 1];
        const b = values[facts[1] >> 1];
        if (values[feature] !== FREE || (a | b) & FREE) continue;
        state.assign(2 * feature + ((facts[0] ^ facts[1] ^ a ^ b) & 1));
      }
    }
  }

  @inline
  private judgeSums(first: i32): i32 {
    const state = this.state;
    const sums = state.sums;
    const start = sums.uses.start;
    for (let next = first, size = state.size; next < size; next++) {
      const fact = state.trail[next];
      for (let use = start[fact & ~1], end = start[(fact | 1) + 1]; use < end; use++) {
        const sum = sums.uses.values[use];
        if (sums.isBroken(sum)) return this.familyOfSum[sum];
      }
    }
    return LEGAL;
  }
}
