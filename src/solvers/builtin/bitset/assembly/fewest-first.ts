import { Cells, zeros } from '../../assembly/cells';
import { NOTHING, SOLUTION } from '../../assembly/findings';
import { Lists } from '../../assembly/lists';
import { allocate } from '../../assembly/memory';
import { RowTable, wordsFor } from './row-table';

/** A point of the search, before a row is chosen there. */
@unmanaged
class Level {
  /** Its live rows, and the table that they refer to. */
  live: Cells<u64>;
  table: RowTable;
  openCount: i32;
  /** Its untried rows are those above this height of the stack. */
  floor: i32;

  @inline
  plus(count: i32): Level {
    return changetype<Level>(changetype<usize>(this) + count * offsetof<Level>());
  }
}

/**
 * Branches on the item with the fewest live rows, as dancing links does. Each level has its own set of
 * live rows, so there is nothing to undo.
 */
export class FewestFirst {
  nodes: i64 = 0;
  /** The depth, and then the row that each level has chosen. */
  readonly chosen: Cells<i32>;
  /** The uncovered primary items come first. Covering swaps an item behind them, so a count restores it. */
  private open: Cells<i32>;
  private placeOf: Cells<i32>;
  private root: Level;
  private untried: Cells<i32>;
  private height: i32 = 0;
  private depth: i32 = 0;
  private hasStarted: bool = false;

  constructor(
    itemCount: i32,
    private primaryCount: i32,
    private itemsOfRow: Lists,
  ) {
    const levels = min(primaryCount, itemsOfRow.count) + 1;
    const root = changetype<Level>(allocate(levels * offsetof<Level>()));
    this.root = root;
    this.chosen = zeros<i32>(primaryCount + 1);
    this.open = zeros<i32>(primaryCount);
    this.placeOf = zeros<i32>(primaryCount);
    this.untried = zeros<i32>(itemsOfRow.count);
    for (let item = 0; item < primaryCount; item++) {
      this.open[item] = item;
      this.placeOf[item] = item;
    }
    root.live = zeros<u64>(levels * wordsFor(itemsOfRow.count));
    root.table = new RowTable(itemCount, itemsOfRow, wordsFor(itemsOfRow.count));
    root.table.takeAll(root.live);
    root.openCount = primaryCount;
  }

  /** Searches on to the next finding. */
  next(): i32 {
    let isAlive = !this.hasStarted || this.advance();
    for (this.hasStarted = true; isAlive; isAlive = this.advance()) {
      const level = this.root.plus(this.depth);
      if (level.openCount === 0) {
        this.chosen[0] = this.depth;
        return SOLUTION;
      }
      this.branch(level);
    }
    return NOTHING;
  }

  private branch(level: Level): void {
    const table = level.table;
    const best = table.isDense ? this.fewestInDense(level) : this.fewestInSparse(level);
    const item = i32(best);
    const fewest = i32(best >> 32);
    if (fewest === 0) {
      // An item that has run dry here is likely to do so nearby, so it is counted first.
      this.moveTo(item, 0);
      return;
    }
    this.height += fewest;
    table.list(item, level.live, this.untried.from(this.height));
    if (fewest > 1) level.table = table.compacted(level.live);
  }

  /** The least count, above its item. So ties go to the earlier item, as in dancing links. */
  private fewestInDense(level: Level): u64 {
    const table = level.table;
    const live = level.live;
    const words = table.words;
    const open = this.open;
    let best = u64.MAX_VALUE;
    for (let place = 0, end = level.openCount; place < end; place++) {
      const item = open[place];
      const count = table.countDense(item, live, words);
      best = min(best, (u64(count) << 32) | u64(item));
      if (count === 0) break;
    }
    return best;
  }

  /** The same, but there may be many items, so a forced choice ends the scan too. */
  private fewestInSparse(level: Level): u64 {
    let best = u64(i64.MAX_VALUE);
    for (let place = 0; place < level.openCount && best >> 32 > 1; place++) {
      const item = this.open[place];
      best = min(best, (u64(level.table.countSparse(item, level.live, i32(best >> 32))) << 32) | u64(item));
    }
    return best;
  }

  /** Chooses the next row at the deepest level that has one. Returns false when none has. */
  private advance(): bool {
    if (this.height === 0) return false;
    while (this.root.plus(this.depth).floor === this.height) this.depth--;
    const level = this.root.plus(this.depth);
    const row = this.untried[--this.height];
    this.nodes++;
    this.chosen[++this.depth] = row;

    const next = level.plus(1);
    next.table = level.table;
    next.live = level.live.from(level.table.words);
    next.floor = this.height;
    level.table.strike(row, level.live, next.live);
    let openCount = level.openCount;
    for (let at = this.itemsOfRow.start[row], end = this.itemsOfRow.start[row + 1]; at < end; at++) {
      const item = this.itemsOfRow.values[at];
      if (item < this.primaryCount) this.moveTo(item, --openCount);
    }
    next.openCount = openCount;
    return true;
  }

  @inline
  private moveTo(item: i32, place: i32): void {
    const open = this.open;
    const placeOf = this.placeOf;
    const other = open[place];
    const from = placeOf[item];
    open[from] = other;
    placeOf[other] = from;
    open[place] = item;
    placeOf[item] = place;
  }
}
