import type { CoverModel } from '../../../models/cover/model.ts';
import type { Code } from '../literal-codes.ts';
import type { LoopTracker } from '../loop-tracker.ts';
import { type PackedLists, packLists } from '../packed-lists.ts';
import { FREE } from '../partial-assignment.ts';
import { CONTRADICTORY, type Features, LEGAL } from './features.ts';
import { type Links, NONE } from './links.ts';

/**
 * Removes the options that would break a side rule. After a choice it tests only those whose verdict
 * can have changed: the ones that would set a feature in a rule which the choice has touched. For the
 * loop, that means the ones that would draw at a path which has just grown. It gives up, and returns
 * false, as soon as it has left a primary item without options.
 */
export class Pruner {
  readonly #links: Links;
  readonly #features: Features;
  /** For each feature, primary items whose lists between them hold every option that sets it. */
  readonly #itemsOfFeature: PackedLists;
  readonly #removals: Float64Array;
  /** The round in which each feature, sum or item was last looked at. */
  readonly #featureRound: Float64Array;
  readonly #sumRound: Float64Array;
  readonly #itemRound: Float64Array;
  #round = 0;
  /** Features of this round whose setters are still to be tested. */
  readonly #suspects: Int32Array;
  #suspectCount = 0;

  constructor(model: CoverModel, links: Links, features: Features) {
    const { values, sums } = features.state;
    this.#links = links;
    this.#features = features;
    this.#itemsOfFeature = itemsOfFeatures(model, values.length);
    this.#removals = new Float64Array(features.families.length);
    this.#featureRound = new Float64Array(values.length);
    this.#sumRound = new Float64Array(sums.low.length);
    this.#itemRound = new Float64Array(model.items.length);
    this.#suspects = new Int32Array(values.length);
  }

  get removals(): Record<string, number> {
    return Object.fromEntries(this.#features.families.map((family, at) => [family, this.#removals[at]!]));
  }

  /** Tests every option that sets a feature. */
  pruneAll(): boolean {
    this.#round++;
    for (let feature = 1; feature < this.#suspects.length; feature++) this.#suspect(feature);
    return this.#testSuspects();
  }

  /** Tests the options that the facts on the trail from `first` on may have made illegal. */
  pruneSince(first: number): boolean {
    const { state, outputs } = this.#features;
    const { uses } = state.sums;
    this.#round++;
    for (let next = first; next < state.size; next++) {
      const fact = state.trail[next]!;
      const feature = fact >> 1;
      this.#suspect(feature);
      for (let at = outputs.start[feature]!; at < outputs.start[feature + 1]!; at++) {
        this.#suspectIfFree(outputs.values[at]!);
      }
      for (let use = uses.start[fact & ~1]!; use < uses.start[(fact | 1) + 1]!; use++) {
        this.#suspectSum(uses.values[use]!);
      }
      if (state.paths) this.#suspectPaths(state.paths, fact);
    }
    return this.#testSuspects();
  }

  #suspectSum(sum: number): void {
    if (this.#sumRound[sum] === this.#round) return;
    this.#sumRound[sum] = this.#round;
    const { start, values: facts } = this.#features.state.sums.terms;
    for (let term = start[sum]!; term < start[sum + 1]!; term++) this.#suspectIfFree(facts[term]! >> 1);
  }

  #suspectPaths(paths: LoopTracker, fact: Code): void {
    const { start, values: edges } = paths.edgesOfFact;
    for (let at = start[fact]!; at < start[fact + 1]!; at++) {
      for (let side = 0; side < 2; side++) {
        this.#suspectVertex(paths, paths.ends[2 * edges[at]! + side]!);
        this.#suspectVertex(paths, paths.pathEnd(edges[at]!, side));
      }
    }
  }

  #suspectVertex(paths: LoopTracker, vertex: number): void {
    const { start, values: edges } = paths.edgesAtVertex;
    for (let at = start[vertex]!; at < start[vertex + 1]!; at++) {
      this.#suspectIfFree(paths.facts[edges[at]!]! >> 1);
    }
  }

  #suspectIfFree(feature: number): void {
    if (this.#features.state.values[feature] === FREE) this.#suspect(feature);
  }

  #suspect(feature: number): void {
    if (this.#featureRound[feature] === this.#round) return;
    this.#featureRound[feature] = this.#round;
    this.#suspects[this.#suspectCount++] = feature;
  }

  #testSuspects(): boolean {
    const { inputs } = this.#features;
    const { start, values: items } = this.#itemsOfFeature;
    while (this.#suspectCount > 0) {
      const feature = this.#suspects[--this.#suspectCount]!;
      for (let at = inputs.start[feature]!; at < inputs.start[feature + 1]!; at++) {
        this.#suspectIfFree(inputs.values[at]! >> 1);
      }
      for (let at = start[feature]!; at < start[feature + 1]!; at++) {
        if (this.#testOptionsOf(items[at]!)) continue;
        this.#suspectCount = 0;
        return false;
      }
    }
    return true;
  }

  #testOptionsOf(item: number): boolean {
    const links = this.#links;
    if (links.isClosed(item) || this.#itemRound[item] === this.#round) return true;
    this.#itemRound[item] = this.#round;
    const { state } = this.#features;
    const { size } = state;
    for (let node = links.below(links.headOf(item)); node !== NONE; node = links.below(node)) {
      const verdict = this.#features.apply(links.optionOf(node));
      state.undoTo(size);
      if (verdict === LEGAL) continue;
      links.remove(node);
      if (verdict !== CONTRADICTORY) this.#removals[verdict]!++;
    }
    return links.hasOptions(item);
  }
}

/** Reaches each option through its first primary item. */
function itemsOfFeatures({ items, options }: CoverModel, featureCount: number): PackedLists {
  const optionsOfItem = packLists(items.length, (add) => {
    for (const [index, option] of options.entries())
      add(option.items.find((item) => items[item]!.primary)!, index);
  });
  return packLists(featureCount, (add) => {
    const lastItem = new Int32Array(featureCount).fill(-1);
    for (let item = 0; item < items.length; item++) {
      for (let at = optionsOfItem.start[item]!; at < optionsOfItem.start[item + 1]!; at++) {
        for (const literal of options[optionsOfItem.values[at]!]!.sets) {
          const feature = Math.abs(literal);
          if (lastItem[feature] !== item) add(feature, item);
          lastItem[feature] = item;
        }
      }
    }
  });
}
