import { Cells, zeros } from '../../assembly/cells';
import { Lists } from '../../assembly/lists';

/** A smaller table repays the work of building it when it has this many times fewer words. */
const SHRINK_FACTOR = 3;
/** Up to this many words, reading them all is quicker than skipping those that are 0. */
const MAX_DENSE_WORDS = 8;

export function wordsFor(bits: i32): i32 {
  return (bits + 63) >> 6;
}

/**
 * Gives a bit to each of some rows, and each item the set of those that have it. In a dense table a set is
 * all its words. In a sparse one it is only those that are not 0, each with its position.
 */
export class RowTable {
  words: i32 = 0;
  isDense: bool = false;
  /** The row behind each bit. */
  private rows: Cells<i32>;
  private size: i32 = 0;
  private bits: Cells<u64>;
  /** For a sparse table: by item, where its words lie in `bits`; and by word there, its position. */
  private start: Cells<i32>;
  private end: Cells<i32>;
  private positions: Cells<i32>;
  private smaller: RowTable | null = null;

  constructor(
    private itemCount: i32,
    private itemsOfRow: Lists,
    private maxWords: i32,
  ) {
    const start = zeros<i32>(itemCount + 1);
    for (let at = 0; at < itemsOfRow.total; at++) start[itemsOfRow.values[at] + 1] += 1;
    for (let item = 0; item < itemCount; item++)
      start[item + 1] = start[item] + min(start[item + 1], maxWords);
    this.start = start;
    this.end = zeros<i32>(itemCount);
    this.positions = zeros<i32>(start[itemCount]);
    this.bits = zeros<u64>(max(start[itemCount], itemCount * min(maxWords, MAX_DENSE_WORDS)));
    this.rows = zeros<i32>(64 * maxWords);
  }

  /** Takes all rows, and makes them live. */
  takeAll(live: Cells<u64>): void {
    for (; this.size < this.itemsOfRow.count; this.size++) this.rows[this.size] = this.size;
    this.build(live);
  }

  /** How many live rows an item has, in a dense table of this many words. */
  @inline
  countDense(item: i32, live: Cells<u64>, words: i32): i32 {
    const set = this.bits.from(item * words);
    let count = popcnt(live[0] & set[0]);
    for (let word = 1; word < words; word++) count += popcnt(live[word] & set[word]);
    return i32(count);
  }

  /** The same in a sparse table. Counting may stop above `enough`. */
  @inline
  countSparse(item: i32, live: Cells<u64>, enough: i32): i32 {
    let count = 0;
    for (let at = this.start[item], end = this.end[item]; at < end; at++) {
      count += i32(popcnt(live[this.positions[at]] & this.bits[at]));
      if (count > enough) break;
    }
    return count;
  }

  /** Writes an item's live rows downwards from just below `top`. */
  list(item: i32, live: Cells<u64>, top: Cells<i32>): void {
    const first = this.isDense ? item * this.words : this.start[item];
    const end = this.isDense ? first + this.words : this.end[item];
    for (let at = first, place = 0; at < end; at++) {
      const word = this.isDense ? at - first : this.positions[at];
      for (let bits = live[word] & this.bits[at]; bits !== 0; bits &= bits - 1) {
        top[--place] = this.rows[(word << 6) + i32(ctz(bits))];
      }
    }
  }

  /** Writes the live rows that share no item with this one into `next`. */
  @inline
  strike(row: i32, live: Cells<u64>, next: Cells<u64>): void {
    const items = this.itemsOfRow.values;
    const first = this.itemsOfRow.start[row];
    const last = this.itemsOfRow.start[row + 1];
    const words = this.words;
    if (this.isDense) {
      for (let word = 0; word < words; word++) {
        const bits = this.bits.from(word);
        let struck: u64 = 0;
        for (let index = first; index < last; index++) struck |= bits[items[index] * words];
        next[word] = live[word] & ~struck;
      }
      return;
    }
    for (let word = 0; word < words; word++) next[word] = live[word];
    for (let index = first; index < last; index++) {
      const item = items[index];
      for (let at = this.start[item], end = this.end[item]; at < end; at++)
        next[this.positions[at]] &= ~this.bits[at];
    }
  }

  /**
   * This table or, when most of its rows are dead, one of the live rows alone, for which the set is then
   * rewritten. That table is valid until the next call.
   */
  compacted(live: Cells<u64>): RowTable {
    const words = this.words;
    if (words < SHRINK_FACTOR) return this;
    let count = 0;
    for (let word = 0; word < words; word++) count += i32(popcnt(live[word]));
    if (wordsFor(count) * SHRINK_FACTOR > words) return this;

    if (!this.smaller)
      this.smaller = new RowTable(this.itemCount, this.itemsOfRow, this.maxWords / SHRINK_FACTOR);
    const smaller = this.smaller!;
    for (let word = 0, size = 0; word < words; word++) {
      for (let bits = live[word]; bits !== 0; bits &= bits - 1)
        smaller.rows[size++] = this.rows[(word << 6) + i32(ctz(bits))];
    }
    smaller.size = count;
    smaller.build(live);
    return smaller;
  }

  /** Makes the sets for its rows, which are all live. */
  private build(live: Cells<u64>): void {
    const words = wordsFor(this.size);
    this.words = words;
    this.isDense = words > 0 && words <= MAX_DENSE_WORDS;
    if (this.isDense) this.buildDense();
    else this.buildSparse();
    for (let word = 0; word < words; word++) live[word] = u64.MAX_VALUE;
    if (words > 0) live[words - 1] >>= u64(64 * words - this.size);
  }

  private buildDense(): void {
    const items = this.itemsOfRow.values;
    const start = this.itemsOfRow.start;
    const words = this.words;
    memory.fill(changetype<usize>(this.bits), 0, this.itemCount * words * sizeof<u64>());
    for (let index = 0; index < this.size; index++) {
      const row = this.rows[index];
      const bits = this.bits.from(index >> 6);
      const bit = u64(1) << index;
      for (let at = start[row], end = start[row + 1]; at < end; at++) {
        const word = bits.from(items[at] * words);
        word[0] |= bit;
      }
    }
  }

  private buildSparse(): void {
    const itemsOfRow = this.itemsOfRow;
    for (let item = 0; item < this.itemCount; item++) this.end[item] = this.start[item];
    for (let index = 0; index < this.size; index++) {
      const row = this.rows[index];
      for (let at = itemsOfRow.start[row], last = itemsOfRow.start[row + 1]; at < last; at++) {
        const item = itemsOfRow.values[at];
        let end = this.end[item];
        if (end === this.start[item] || this.positions[end - 1] !== index >> 6) {
          this.positions[end] = index >> 6;
          this.bits[end] = 0;
          this.end[item] = ++end;
        }
        this.bits[end - 1] |= u64(1) << index;
      }
    }
  }
}
