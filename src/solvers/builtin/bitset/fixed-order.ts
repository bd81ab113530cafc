import type { Search } from '../../../contracts/solver.ts';
import { type PackedLists, packLists } from '../packed-lists.ts';
import { highestBit, wordsFor } from './bits.ts';
import type { Matrix } from './matrix.ts';

/** The covered items are kept in three words, with the first item of the order at the top of the first. */
const WORDS = 3;
export const MAX_ITEMS = 32 * WORDS;

/** A group has a table of 256 entries for each byte of the words in use. */
const WORD_TABLES = 4 * 256;

/** The fields of a frame: some options of one group that are still to be tried, and where. */
const UNTRIED = 0;
const GROUP = 1;
const DEPTH = 2;
const COVERED = 3;
const FRAME = COVERED + WORDS;

/** The inner loop returns this often, so that the engine compiles it as a whole function, and early. */
const NODES_PER_CALL = 2000;

/**
 * Branches on the first uncovered item of a fixed order. Only options that have no earlier item can then
 * fit. They come in groups of 32, and a group has a table for each byte of the covered items that says
 * which of its options avoid them. So a few look-ups find all options that fit, and nothing is counted.
 */
export class FixedOrder {
  nodes = 0;
  readonly #primaryCount: number;
  readonly #groupTables: number;
  /** For each place in the order, its first group. Option `k` of group `g` is in slot `32 * g + k`. */
  readonly #firstGroup: Int32Array;
  readonly #optionOfSlot: Int32Array;
  readonly #itemsOfSlot: Int32Array;
  readonly #tables: Int32Array;
  readonly #frames: Int32Array;
  readonly #chosenSlots: Int32Array;
  #top = 0;
  #groupsTested = 0;

  /** `order` has every primary item, and there must be one. */
  constructor(matrix: Matrix, order: readonly number[]) {
    const { primaryCount, itemCount, itemsOfOption } = matrix;
    const placeOf = new Int32Array(itemCount).map((_, item) => item);
    for (const [place, item] of order.entries()) placeOf[item] = place;
    const places = { start: itemsOfOption.start, values: itemsOfOption.values.map((item) => placeOf[item]!) };
    const starters = optionsByFirstPlace(matrix, places);

    this.#primaryCount = primaryCount;
    this.#groupTables = Math.max(2, wordsFor(itemCount)) * WORD_TABLES;
    this.#firstGroup = new Int32Array(primaryCount + 1);
    for (let place = 0; place < primaryCount; place++) {
      const groups = wordsFor(starters.start[place + 1]! - starters.start[place]!);
      this.#firstGroup[place + 1] = this.#firstGroup[place]! + groups;
    }
    const groupCount = this.#firstGroup[primaryCount]!;
    this.#optionOfSlot = new Int32Array(32 * groupCount);
    this.#itemsOfSlot = new Int32Array(32 * groupCount * WORDS);
    this.#tables = new Int32Array(groupCount * this.#groupTables);
    this.#frames = new Int32Array((groupCount + 1) * FRAME);
    this.#chosenSlots = new Int32Array(primaryCount);

    for (let place = 0; place < primaryCount; place++) {
      let slot = 32 * this.#firstGroup[place]!;
      for (let at = starters.start[place]!; at < starters.start[place + 1]!; at++) {
        this.#fillSlot(slot++, starters.values[at]!, places);
      }
    }
    completeTables(this.#tables);
    for (let group = 0; group < this.#firstGroup[1]!; group++, this.#top += FRAME) {
      this.#frames[this.#top + UNTRIED] = this.#tables[group * this.#groupTables]!;
      this.#frames[this.#top + GROUP] = group;
    }
  }

  /**
   * Searches until it has tested about `budget` groups. Returns the partial solutions below which it
   * has not looked: none if it came to the end or was told to stop.
   */
  run(search: Search<readonly number[]>, budget: number): number[][] {
    let depth = 0;
    const read = (): number[] => this.#chosenUpTo(depth);
    while (this.#top > 0 && this.#groupsTested < budget) {
      depth = this.#seek();
      if (depth > 0 && search.found(read)) return [];
    }
    return this.#unexplored();
  }

  /** Searches on for a while. Returns the number of options in a solution, or 0 if it met none. */
  #seek(): number {
    const tables = this.#tables;
    const frames = this.#frames;
    const items = this.#itemsOfSlot;
    const firstGroup = this.#firstGroup;
    const chosen = this.#chosenSlots;
    const primaryCount = this.#primaryCount;
    const groupTables = this.#groupTables;
    const hasThirdWord = groupTables > 2 * WORD_TABLES;
    let top = this.#top;
    let nodes = 0;
    let groupsTested = 0;
    let solution = 0;
    // `| 0` spares the checks for overflow, and `frameUnless0` a branch that cannot be predicted.
    while (top > 0 && nodes < NODES_PER_CALL) {
      const frame = (top - FRAME) | 0;
      const bit = highestBit(frames[frame + UNTRIED]!);
      const untried = frames[frame + UNTRIED]! ^ (1 << bit);
      frames[frame + UNTRIED] = untried;
      top = (frame + frameUnless0(untried)) | 0;

      const slot = (frames[(frame + GROUP) | 0]! << 5) | bit;
      const depth = (frames[(frame + DEPTH) | 0]! + 1) | 0;
      const at = Math.imul(slot, WORDS);
      const first = frames[(frame + COVERED) | 0]! | items[at]!;
      const second = frames[(frame + COVERED + 1) | 0]! | items[(at + 1) | 0]!;
      const third = frames[(frame + COVERED + 2) | 0]! | items[(at + 2) | 0]!;
      chosen[(depth - 1) | 0] = slot;
      nodes++;

      const place = firstUncovered(first, second, third);
      if (place >= primaryCount) {
        solution = depth;
        break;
      }
      for (let group = firstGroup[place]!, end = firstGroup[place + 1]!; group < end; group++) {
        const base = Math.imul(group, groupTables);
        let fitting = avoiding(tables, base, first) & avoiding(tables, (base + WORD_TABLES) | 0, second);
        if (hasThirdWord) fitting &= avoiding(tables, (base + 2 * WORD_TABLES) | 0, third);
        frames[top + UNTRIED] = fitting;
        frames[(top + GROUP) | 0] = group;
        frames[(top + DEPTH) | 0] = depth;
        frames[(top + COVERED) | 0] = first;
        frames[(top + COVERED + 1) | 0] = second;
        frames[(top + COVERED + 2) | 0] = third;
        top = (top + frameUnless0(fitting)) | 0;
        groupsTested = (groupsTested + 1) | 0;
      }
    }
    this.#top = top;
    this.nodes += nodes;
    this.#groupsTested += groupsTested;
    return solution;
  }

  /** Leaves all options of the group in entry 0 of a table, and those that have item k in entry 2^k. */
  #fillSlot(slot: number, option: number, places: PackedLists): void {
    const base = (slot >> 5) * this.#groupTables;
    this.#optionOfSlot[slot] = option;
    for (let table = base; table < base + this.#groupTables; table += 256) this.#tables[table]! |= 1 << slot;
    for (let at = places.start[option]!; at < places.start[option + 1]!; at++) {
      const bit = places.values[at]! ^ 31;
      this.#itemsOfSlot[slot * WORDS + (bit >> 5)]! |= 1 << bit;
      this.#tables[base + (bit >> 3) * 256 + (1 << (bit & 7))]! |= 1 << slot;
    }
  }

  #chosenUpTo(depth: number): number[] {
    const options = new Array<number>(depth);
    for (let level = 0; level < depth; level++)
      options[level] = this.#optionOfSlot[this.#chosenSlots[level]!]!;
    return options;
  }

  #unexplored(): number[][] {
    const partials: number[][] = [];
    for (let frame = 0; frame < this.#top; frame += FRAME) {
      const above = this.#chosenUpTo(this.#frames[frame + DEPTH]!);
      for (let bit = 0; bit < 32; bit++) {
        if ((this.#frames[frame + UNTRIED]! & (1 << bit)) === 0) continue;
        partials.push([...above, this.#optionOfSlot[32 * this.#frames[frame + GROUP]! + bit]!]);
      }
    }
    return partials;
  }
}

const frameUnless0 = (word: number): number => FRAME & ((word | (~word + 1)) >> 31);

const firstUncovered = (first: number, second: number, third: number): number => {
  if (first !== -1) return Math.clz32(~first);
  return second !== -1 ? 32 + Math.clz32(~second) : 64 + Math.clz32(~third);
};

/** The options of a group that have none of the items in one word. */
const avoiding = (tables: Int32Array, base: number, word: number): number =>
  tables[base | (word & 255)]! &
  tables[base | 256 | ((word >>> 8) & 255)]! &
  tables[base | 512 | ((word >>> 16) & 255)]! &
  tables[base | 768 | (word >>> 24)]!;

function optionsByFirstPlace({ primaryCount, optionCount }: Matrix, places: PackedLists): PackedLists {
  return packLists(primaryCount, (add) => {
    for (let option = 0; option < optionCount; option++) {
      let first = primaryCount;
      for (let at = places.start[option]!; at < places.start[option + 1]!; at++) {
        first = Math.min(first, places.values[at]!);
      }
      add(first, option);
    }
  });
}

/** Turns what `fillSlot` left into tables. Each entry follows from the one without its highest bit. */
function completeTables(tables: Int32Array): void {
  for (let table = 0; table < tables.length; table += 256) {
    for (let high = 1; high < 256; high *= 2) {
      const without = ~tables[table + high]!;
      for (let low = table; low < table + high; low++) tables[low + high] = tables[low]! & without;
    }
  }
}
