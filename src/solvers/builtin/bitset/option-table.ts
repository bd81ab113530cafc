import { countBits, highestBit, lowestBit, wordsFor } from './bits.ts';
import type { Matrix } from './matrix.ts';

/** A smaller table repays the work of building it when it has this many times fewer words. */
const SHRINK_FACTOR = 3;

/**
 * Gives a bit to each of some options, and each item the set of those that have it. An item's row holds
 * only the words that are not 0, each after its position. The sets of live options that the methods work
 * on are `words` long, and begin at `at` in a larger array.
 */
export class OptionTable {
  words = 0;
  readonly #matrix: Matrix;
  /** The option behind each bit. */
  readonly #options: Int32Array;
  #size = 0;
  readonly #rowStart: Int32Array;
  readonly #rowEnd: Int32Array;
  readonly #rows: Int32Array;
  #smaller: OptionTable | undefined;

  constructor(matrix: Matrix, maxWords: number) {
    const uses = new Int32Array(matrix.itemCount);
    const { values: items } = matrix.itemsOfOption;
    for (let at = 0; at < items.length; at++) uses[items[at]!]!++;
    this.#matrix = matrix;
    this.#options = new Int32Array(32 * maxWords);
    this.#rowStart = new Int32Array(matrix.itemCount);
    let length = 0;
    for (let item = 0; item < matrix.itemCount; item++) {
      this.#rowStart[item] = length;
      length += 2 * Math.min(uses[item]!, maxWords);
    }
    this.#rowEnd = this.#rowStart.slice();
    this.#rows = new Int32Array(length);
  }

  /** A table of all options, which it makes live. */
  static ofAll(matrix: Matrix, live: Int32Array): OptionTable {
    const table = new OptionTable(matrix, wordsFor(matrix.optionCount));
    for (let option = 0; option < matrix.optionCount; option++) table.#add(option);
    table.#makeAllLive(live, 0);
    return table;
  }

  /** How many live options an item has. Counting may stop at `enough`. */
  count(item: number, live: Int32Array, at: number, enough: number): number {
    const rows = this.#rows;
    let count = 0;
    for (
      let entry = this.#rowStart[item]!, end = this.#rowEnd[item]!;
      entry < end && count < enough;
      entry += 2
    ) {
      count = (count + countBits(live[(at + rows[entry]!) | 0]! & rows[entry + 1]!)) | 0;
    }
    return count;
  }

  /** Pushes an item's live options, the first on top, and returns the new height of the stack. */
  push(item: number, live: Int32Array, at: number, stack: Int32Array, height: number): number {
    const rows = this.#rows;
    let top = height;
    for (let entry = this.#rowEnd[item]! - 2, first = this.#rowStart[item]!; entry >= first; entry -= 2) {
      const word = rows[entry]!;
      for (let bits = live[at + word]! & rows[entry + 1]!; bits !== 0; bits ^= 1 << highestBit(bits)) {
        stack[top++] = this.#options[32 * word + highestBit(bits)]!;
      }
    }
    return top;
  }

  /** Takes an item's options out of the live ones. */
  strike(item: number, live: Int32Array, at: number): void {
    const rows = this.#rows;
    for (let entry = this.#rowStart[item]!, end = this.#rowEnd[item]!; entry < end; entry += 2) {
      live[(at + rows[entry]!) | 0]! &= ~rows[entry + 1]!;
    }
  }

  /**
   * This table or, when most of its options are dead, one of the live options alone, for which the set
   * is then rewritten. That table is valid until the next call.
   */
  compacted(live: Int32Array, at: number): OptionTable {
    const { words } = this;
    if (words < SHRINK_FACTOR) return this;
    let count = 0;
    for (let word = 0; word < words; word++) count += countBits(live[at + word]!);
    if (wordsFor(count) * SHRINK_FACTOR > words) return this;

    this.#smaller ??= new OptionTable(this.#matrix, Math.floor(this.#options.length / 32 / SHRINK_FACTOR));
    const smaller = this.#smaller;
    smaller.#size = 0;
    smaller.#rowEnd.set(smaller.#rowStart);
    for (let word = 0; word < words; word++) {
      for (let bits = live[at + word]!; bits !== 0; bits &= (bits - 1) | 0) {
        smaller.#add(this.#options[32 * word + lowestBit(bits)]!);
      }
    }
    smaller.#makeAllLive(live, at);
    return smaller;
  }

  #add(option: number): void {
    const { start, values: items } = this.#matrix.itemsOfOption;
    const rows = this.#rows;
    const word = this.#size >> 5;
    const bit = 1 << this.#size;
    this.#options[this.#size++] = option;
    for (let at = start[option]!, last = start[option + 1]!; at < last; at++) {
      const item = items[at]!;
      const end = this.#rowEnd[item]!;
      if (end > this.#rowStart[item]! && rows[end - 2] === word) {
        rows[end - 1]! |= bit;
      } else {
        rows[end] = word;
        rows[end + 1] = bit;
        this.#rowEnd[item] = end + 2;
      }
    }
  }

  #makeAllLive(live: Int32Array, at: number): void {
    this.words = wordsFor(this.#size);
    for (let word = 0; word < this.words; word++) live[at + word] = -1;
    if (this.#size % 32 > 0) live[at + this.words - 1] = ~(-1 << this.#size);
  }
}
