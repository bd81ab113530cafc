import { distinct } from '../../../core/lists.ts';
import type { CoverOption, SideRules } from '../../../models/cover/model.ts';
import { type Code, encodeLiteral } from '../literal-codes.ts';
import { type PackedLists, packLists } from '../packed-lists.ts';
import { FREE, PartialAssignment } from '../partial-assignment.ts';

/** The verdict on an option that breaks nothing. One that breaks a rule gets the index of its family. */
export const LEGAL = -1;
/** The verdict on an option that would set a feature both ways, which is no family's doing. */
export const CONTRADICTORY = -2;

const LOOP_FAMILY = 'loop';

type Candidate = 'solution' | 'spurious' | 'illegal';

/** The features that the chosen options have set, and what the side rules say about them. */
export class Features {
  readonly state: PartialAssignment;
  readonly families: readonly string[];
  /** The two facts of which a derived feature is the xor. Other features have none. */
  readonly inputs: PackedLists;
  /** The features that are derived straight from each feature. */
  readonly outputs: PackedLists;
  readonly #sets: PackedLists;
  readonly #familyOfSum: Int32Array;
  readonly #loopFamily: number;

  constructor(rules: SideRules, options: readonly CoverOption[]) {
    const { variables, sums, derived } = rules;
    this.state = new PartialAssignment(variables, rules);
    this.families = distinct([...sums.map((sum) => sum.family), ...(rules.loop ? [LOOP_FAMILY] : [])]);
    const indexOf = new Map(this.families.map((family, index) => [family, index]));
    this.#familyOfSum = new Int32Array(sums.map((sum) => indexOf.get(sum.family)!));
    this.#loopFamily = this.families.indexOf(LOOP_FAMILY);
    this.inputs = packLists(variables + 1, (add) => {
      for (const { feature, xor } of derived) for (const literal of xor) add(feature, encodeLiteral(literal));
    });
    this.outputs = packLists(variables + 1, (add) => {
      for (const { feature, xor } of derived) for (const literal of xor) add(Math.abs(literal), feature);
    });
    this.#sets = packLists(options.length, (add) => {
      for (let option = 0; option < options.length; option++) {
        for (const literal of options[option]!.sets) add(option, encodeLiteral(literal));
      }
    });
  }

  /** Makes false what no option can make true. Returns false if that leaves a rule beyond hope. */
  start(): boolean {
    const { state } = this;
    const canBeTrue = new Uint8Array(state.values.length);
    for (const fact of this.#sets.values) canBeTrue[fact >> 1]! |= fact & 1;
    for (let feature = 1; feature < canBeTrue.length; feature++) {
      if (!canBeTrue[feature] && !this.#isDerived(feature)) state.assign(2 * feature);
    }
    return this.#judgeFrom(0) === LEGAL && state.sums.low.every((_, sum) => !state.sums.isBroken(sum));
  }

  /** Sets an option's features and gives the verdict. They stay set, whatever it is, until undone. */
  apply(option: number): number {
    const { state } = this;
    const { start, values: facts } = this.#sets;
    const first = state.size;
    for (let at = start[option]!, end = start[option + 1]!; at < end; at++) {
      const fact = facts[at]!;
      const value = state.values[fact >> 1];
      if (value === FREE) state.assign(fact);
      else if (value !== (fact & 1)) return CONTRADICTORY;
    }
    return this.#judgeFrom(first);
  }

  /** Judges a complete cover, in which the features that nothing has set are false. */
  judgeCandidate(): Candidate {
    const { state } = this;
    const first = state.size;
    for (let feature = 1; feature < state.values.length && state.size < state.trail.length; feature++) {
      if (state.values[feature] === FREE && !this.#isDerived(feature)) state.assign(2 * feature);
    }
    this.#derive(first);
    let candidate: Candidate = 'illegal';
    if (this.#judgeSums(first) === LEGAL) candidate = state.meetsLoop() ? 'solution' : 'spurious';
    state.undoTo(first);
    return candidate;
  }

  #isDerived(feature: number): boolean {
    return this.inputs.start[feature]! < this.inputs.start[feature + 1]!;
  }

  /** The loop is blamed only for what every sum allows. */
  #judgeFrom(first: number): number {
    if (this.outputs.values.length > 0) this.#derive(first);
    const verdict = this.#judgeSums(first);
    return verdict === LEGAL && this.state.paths?.isBroken ? this.#loopFamily : verdict;
  }

  #derive(first: number): void {
    const { state, inputs, outputs } = this;
    const { values } = state;
    for (let next = first; next < state.size; next++) {
      const known = state.trail[next]! >> 1;
      for (let at = outputs.start[known]!; at < outputs.start[known + 1]!; at++) {
        const feature = outputs.values[at]!;
        const a: Code = inputs.values[inputs.start[feature]!]!;
        const b: Code = inputs.values[inputs.start[feature]! + 1]!;
        if (values[feature] !== FREE || values[a >> 1] === FREE || values[b >> 1] === FREE) continue;
        state.assign(2 * feature + ((values[a >> 1]! ^ a ^ values[b >> 1]! ^ b) & 1));
      }
    }
  }

  #judgeSums(first: number): number {
    const { trail, size, sums } = this.state;
    const { start, values: users } = sums.uses;
    for (let next = first; next < size; next++) {
      const fact = trail[next]!;
      for (let use = start[fact & ~1]!, end = start[(fact | 1) + 1]!; use < end; use++) {
        if (sums.isBroken(users[use]!)) return this.#familyOfSum[users[use]!]!;
      }
    }
    return LEGAL;
  }
}
