/** One item of one row, or the head of an item's list. */
@unmanaged
export class Node {
  down: Node;
  up: Node;
  /** The next node of the same row, round in a circle. */
  right: Node;
  item: i32;

  @inline
  plus(count: i32): Node {
    return changetype<Node>(changetype<usize>(this) + count * offsetof<Node>());
  }

  /** How many nodes lie between an earlier one and this one. */
  @inline
  minus(earlier: Node): i32 {
    return i32((changetype<usize>(this) - changetype<usize>(earlier)) / offsetof<Node>());
  }

  /** The node keeps its own links, which is all that `relink` needs. */
  @inline
  unlink(): void {
    const up = this.up;
    const down = this.down;
    up.down = down;
    down.up = up;
  }

  @inline
  relink(): void {
    const up = this.up;
    const down = this.down;
    up.down = this;
    down.up = this;
  }
}
