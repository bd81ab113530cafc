import type { Search } from '../../../contracts/solver.ts';
import { range } from '../../../core/lists.ts';
import { wordsFor } from './bits.ts';
import type { Matrix } from './matrix.ts';
import { OptionTable } from './option-table.ts';

/** The words that the sets of live options take at the greatest possible depth. */
export function liveWords({ primaryCount, optionCount }: Matrix): number {
  return (Math.min(primaryCount, optionCount) + 1) * wordsFor(optionCount);
}

/** A point of the search, before an option is chosen there. */
class Level {
  /** Where its live options begin, and the table that they refer to. */
  liveAt = 0;
  table: OptionTable;
  openCount = 0;
  /** Its untried options are those above this height of the stack. */
  floor = 0;

  constructor(table: OptionTable) {
    this.table = table;
  }
}

/**
 * Branches on the item with the fewest live options, as dancing links does. Each level has its own set
 * of live options, so there is nothing to undo.
 */
export class FewestFirst {
  nodes = 0;
  readonly #matrix: Matrix;
  readonly #live: Int32Array;
  /** The uncovered primary items come first. Covering swaps an item behind them, so a count restores it. */
  readonly #open: Int32Array;
  readonly #placeOf: Int32Array;
  readonly #levels: Level[];
  readonly #untried: Int32Array;
  readonly #chosen: Int32Array;
  #height = 0;
  #depth = 0;

  constructor(matrix: Matrix) {
    this.#matrix = matrix;
    this.#live = new Int32Array(liveWords(matrix));
    this.#open = new Int32Array(matrix.primaryCount).map((_, item) => item);
    this.#placeOf = this.#open.slice();
    this.#untried = new Int32Array(matrix.optionCount);
    this.#chosen = new Int32Array(matrix.primaryCount);
    this.#levels = [new Level(OptionTable.ofAll(matrix, this.#live))];
    this.#levels[0]!.openCount = matrix.primaryCount;
  }

  /** Reports the solutions that extend each of these partial ones, none of which extends another. */
  run(search: Search<readonly number[]>, partials: readonly (readonly number[])[]): void {
    const read = (): number[] => range(this.#depth).map((level) => this.#chosen[level]!);
    for (const partial of partials) {
      this.#depth = 0;
      for (const option of partial) this.#choose(option);
      if (partial.length > 0) this.nodes++;
      do {
        const level = this.#levels[this.#depth]!;
        if (level.openCount > 0) this.#branch(level);
        else if (search.found(read)) return;
      } while (this.#advance());
    }
  }

  #branch(level: Level): void {
    const { table, liveAt, openCount } = level;
    const open = this.#open;
    const live = this.#live;
    let best = 0;
    let fewest = this.#matrix.optionCount + 1;
    for (let place = 0; place < openCount && fewest > 1; place++) {
      const item = open[place]!;
      // Ties go to the earlier item, as in dancing links, so that the two make the same real choices.
      const toBeat = item < best ? fewest + 1 : fewest;
      const count = table.count(item, live, liveAt, toBeat);
      if (count >= toBeat) continue;
      best = item;
      fewest = count;
    }
    if (fewest === 0) {
      // An item that has run dry here is likely to do so nearby, so it is counted first.
      this.#moveTo(best, 0);
      return;
    }
    this.#height = table.push(best, live, liveAt, this.#untried, this.#height);
    if (fewest > 1) level.table = table.compacted(live, liveAt);
  }

  /** Chooses the next option at the deepest level that has one. Returns false when none has. */
  #advance(): boolean {
    if (this.#height === 0) return false;
    while (this.#levels[this.#depth]!.floor === this.#height) this.#depth--;
    this.nodes++;
    this.#choose(this.#untried[--this.#height]!);
    return true;
  }

  #choose(option: number): void {
    const levels = this.#levels;
    const { table, liveAt, openCount } = levels[this.#depth]!;
    this.#chosen[this.#depth++] = option;

    const live = this.#live;
    const { words } = table;
    for (let word = liveAt; word < liveAt + words; word++) live[word + words] = live[word]!;
    const { primaryCount, itemsOfOption } = this.#matrix;
    let stillOpen = openCount;
    for (let at = itemsOfOption.start[option]!, end = itemsOfOption.start[option + 1]!; at < end; at++) {
      const item = itemsOfOption.values[at]!;
      table.strike(item, live, liveAt + words);
      if (item < primaryCount) this.#moveTo(item, --stillOpen);
    }

    if (this.#depth === levels.length) levels.push(new Level(table));
    const next = levels[this.#depth]!;
    next.table = table;
    next.liveAt = liveAt + words;
    next.openCount = stillOpen;
    next.floor = this.#height;
  }

  #moveTo(item: number, place: number): void {
    const other = this.#open[place]!;
    const from = this.#placeOf[item]!;
    this.#open[from] = other;
    this.#placeOf[other] = from;
    this.#open[place] = item;
    this.#placeOf[item] = place;
  }
}
