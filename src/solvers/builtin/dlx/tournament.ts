/** Every player starts with this. */
const WORST_SCORE = 2 ** 30 - 1;

/** Finds the first player with the lowest score at once, and takes a new score in logarithmic time. */
export class Tournament {
  readonly #scores: Int32Array;
  /** A complete binary tree from index 1. The players are its leaves. */
  readonly #winners: Int32Array;

  constructor(players: number) {
    const leaves = 2 ** Math.ceil(Math.log2(players));
    this.#scores = new Int32Array(leaves).fill(WORST_SCORE);
    this.#winners = new Int32Array(2 * leaves);
    for (let match = 2 * leaves - 1; match > 0; match--) {
      this.#winners[match] = match >= leaves ? match - leaves : this.#winners[2 * match]!;
    }
  }

  get winner(): number {
    return this.#winners[1]!;
  }

  set(player: number, score: number): void {
    const scores = this.#scores;
    const winners = this.#winners;
    if (scores[player] === score) return;
    scores[player] = score;
    for (let match = (scores.length + player) >> 1; match > 0; match >>= 1) {
      const left = winners[2 * match]!;
      const right = winners[2 * match + 1]!;
      const winner = scores[left]! <= scores[right]! ? left : right;
      if (winner === winners[match] && winner !== player) return;
      winners[match] = winner;
    }
  }
}
