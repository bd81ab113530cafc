import { Cells, zeros } from '../../assembly/cells';
import { Code, codeCount } from '../../assembly/literal-codes';
import { allocateAligned } from '../../assembly/memory';

/** Two words in a list. What they mean is up to the list's owner. */
@unmanaged
export class Pair {
  first: i32;
  second: i32;

  @inline
  plus(count: i32): Pair {
    return changetype<Pair>(changetype<usize>(this) + count * offsetof<Pair>());
  }

  @inline
  copyFrom(other: Pair): void {
    store<u64>(changetype<usize>(this), load<u64>(changetype<usize>(other)));
  }
}

/** The pairs from `start` up to `end`, with room up to `limit`. */
@unmanaged
export class PairList {
  start: Pair;
  end: Pair;
  limit: Pair;

  @inline
  get isFull(): bool {
    return this.end === this.limit;
  }

  add(first: i32, second: i32): void {
    if (this.isFull) this.makeRoom(2);
    this.append(first, second);
  }

  /** The list must not be full. */
  @inline
  append(first: i32, second: i32): void {
    const pair = this.end;
    pair.first = first;
    pair.second = second;
    this.end = pair.plus(1);
  }

  /** The room at least doubles, so all that a list has left behind is less than it has. */
  makeRoom(more: i32): void {
    const size = i32((changetype<usize>(this.end) - changetype<usize>(this.start)) / offsetof<Pair>());
    const start = changetype<Pair>(allocateAligned(u64(2 * size + more) * offsetof<Pair>()));
    for (let index = 0; index < size; index++) start.plus(index).copyFrom(this.start.plus(index));
    this.start = start;
    this.end = start.plus(size);
    this.limit = start.plus(2 * size + more);
  }
}

const WORDS_PER_LIST = 3;

/** A list of pairs for each literal. */
export class PairLists {
  private words: Cells<usize> = zeros<usize>(2 * WORDS_PER_LIST);

  grow(variables: i32, capacity: i32): void {
    this.words = this.words.enlarged(
      WORDS_PER_LIST * codeCount(variables),
      WORDS_PER_LIST * codeCount(capacity),
    );
  }

  @inline
  of(literal: Code): PairList {
    return changetype<PairList>(this.words.from(WORDS_PER_LIST * literal));
  }
}
