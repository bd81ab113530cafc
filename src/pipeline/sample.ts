import type { Search } from '../contracts/solver.ts';
import type { ModelSolution } from '../models/model.ts';

const MAX_KEPT_BYTES = 64 * 2 ** 20;

/** Counts solutions and keeps copies: all of them up to a capacity, and beyond that an evenly spaced sample. */
export class Sample {
  count = 0;
  kept: ModelSolution[] = [];
  #capacity: number;
  #stride = 1;
  #next = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
    if (capacity === 0) this.#next = Infinity;
  }

  add(read: () => ModelSolution): void {
    if (this.count++ !== this.#next) return;
    if (this.kept.length === this.#capacity) {
      this.kept = this.kept.filter((_, position) => position % 2 === 0);
      this.#stride *= 2;
    }
    const solution = read().slice();
    this.kept.push(solution);
    this.#next += this.#stride;
    if (this.count === 1) this.#fitMemory(solution);
  }

  /** The capacity stays even, so that halving the sample keeps its spacing regular. */
  #fitMemory(solution: ModelSolution): void {
    const bytes = solution.length * (Array.isArray(solution) ? 8 : 1);
    this.#capacity = 2 * Math.max(1, Math.floor(Math.min(this.#capacity, MAX_KEPT_BYTES / bytes) / 2));
  }
}

/** A search that only copies what it is given. Decoding and checking wait until the clock has stopped. */
export function samplingSearch(limit: number, solutions: Sample, spurious: Sample): Search<ModelSolution> {
  return {
    limit,
    found(read) {
      if (solutions.count < limit) solutions.add(read);
      return solutions.count >= limit;
    },
    spurious: (read) => spurious.add(read),
  };
}
