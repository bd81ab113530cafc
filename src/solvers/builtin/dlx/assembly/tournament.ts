import { Cells, zeros } from '../../assembly/cells';

/** Finds the first player with the lowest score at once, and takes a new score in logarithmic time. */
export class Tournament {
  /** A binary tree from index 1, whose leaves are the players. A key holds a score above its player. */
  private keys: Cells<u64>;

  /** Every player starts with the worst score. */
  constructor(private players: i32) {
    this.keys = zeros<u64>(2 * players);
    for (let match = 1; match < 2 * players; match++) this.keys[match] = u64.MAX_VALUE;
  }

  get winner(): i32 {
    return i32(this.keys[1]);
  }

  @inline
  set(player: i32, score: i32): void {
    const keys = this.keys;
    let key = (u64(score) << 32) | u64(player);
    for (let match = this.players + player; keys[match] !== key; match >>= 1) {
      keys[match] = key;
      if (match === 1) break;
      key = min(key, keys[match ^ 1]);
    }
  }
}
