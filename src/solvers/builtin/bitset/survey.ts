import { range } from '../../../core/lists.ts';
import { wordsFor } from './bits.ts';
import type { Matrix } from './matrix.ts';
import { OptionTable } from './option-table.ts';

/** In place of the number of an item's live options. */
const COVERED = -1;

/** Steps of this size spread evenly over [0, 1) and never fall into a rhythm. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export interface Estimate {
  /** About how many nodes the whole search tree has. */
  readonly nodes: number;
  /** How many of them were visited to find that out. */
  readonly visited: number;
}

interface OrderEstimate extends Estimate {
  readonly order: readonly number[];
}

/** Estimates the search that branches on the item with the fewest live options. */
export function surveyFewestFirst(matrix: Matrix, width: number): Estimate {
  const sample = new Sample(matrix, width);
  while (sample.branch((member) => sample.tightestItem(member)));
  return sample;
}

/**
 * Finds a fixed order of the primary items, and estimates the search that follows it. The next item is
 * always the one with the fewest live options on average, where it is still uncovered.
 */
export function surveyFixedOrder(matrix: Matrix, width: number): OrderEstimate {
  const sample = new Sample(matrix, width);
  const left = range(matrix.primaryCount);
  const order: number[] = [];
  while (left.length > 0) {
    const means = left.map((item) => sample.meanOptions(item));
    const item = left.splice(means.indexOf(Math.min(...means)), 1)[0]!;
    order.push(item);
    sample.branch(() => item);
  }
  return { order, nodes: sample.nodes, visited: sample.visited };
}

/**
 * At most `width` partial solutions that stand for a whole cross-section of a search tree: Knuth's
 * estimator of tree size with many probes at once (Rubinstein's stochastic enumeration).
 */
class Sample implements Estimate {
  nodes = 0;
  visited = 0;
  readonly #matrix: Matrix;
  readonly #table: OptionTable;
  readonly #width: number;
  /** A member is its set of live options, and then how many of them each primary item has. */
  readonly #stride: number;
  #members: Int32Array;
  #children: Int32Array;
  #size = 1;
  /** How many partial solutions each member stands for. */
  #weight = 1;
  #jitter = GOLDEN_RATIO;
  readonly #branchItems: Int32Array;
  readonly #options: Int32Array;

  constructor(matrix: Matrix, width: number) {
    this.#matrix = matrix;
    this.#width = width;
    this.#stride = wordsFor(matrix.optionCount) + matrix.primaryCount;
    this.#members = new Int32Array(width * this.#stride);
    this.#children = new Int32Array(width * this.#stride);
    this.#branchItems = new Int32Array(width);
    this.#options = new Int32Array(matrix.optionCount);
    this.#table = OptionTable.ofAll(matrix, this.#members);
    this.#recount(this.#members, 0);
  }

  /** A covered item only if all are covered. */
  tightestItem(member: number): number {
    let best = 0;
    for (let item = 1; item < this.#matrix.primaryCount; item++) {
      // Read without a sign, `COVERED` is the largest count.
      if (this.#count(member, item) >>> 0 < this.#count(member, best) >>> 0) best = item;
    }
    return best;
  }

  /** An item that all members have covered comes last: it says nothing about the few that have not. */
  meanOptions(item: number): number {
    let options = 0;
    let members = 0;
    for (let member = 0; member < this.#size; member++) {
      const count = this.#count(member, item);
      if (count === COVERED) continue;
      options += count;
      members++;
    }
    return members > 0 ? options / members : Infinity;
  }

  /**
   * Branches each member on its item, or keeps it if that is covered, and draws the next sample from the
   * results. Returns false, and keeps the sample as the last sight of the tree, if none has a child.
   */
  branch(itemOf: (member: number) => number): boolean {
    const items = this.#branchItems;
    let children = 0;
    let kept = 0;
    for (let member = 0; member < this.#size; member++) {
      items[member] = itemOf(member);
      const count = this.#count(member, items[member]!);
      if (count === COVERED) kept++;
      else children += count;
    }
    if (children + kept === 0) this.#weight = 0;
    if (children === 0) return false;
    this.nodes += this.#weight * children;
    this.#draw(children + kept);
    return true;
  }

  /** Splits the results into equal stretches, and takes one from each. */
  #draw(results: number): void {
    const items = this.#branchItems;
    const size = Math.min(this.#width, results);
    let member = -1;
    let first = 0;
    let end = 0;
    for (let child = 0; child < size; child++) {
      this.#jitter += GOLDEN_RATIO;
      if (this.#jitter >= 1) this.#jitter--;
      const result = Math.floor(((child + this.#jitter) * results) / size);
      while (end <= result) {
        member++;
        first = end;
        end += Math.abs(this.#count(member, items[member]!));
      }
      this.#makeChild(child, member, items[member]!, result - first);
    }
    [this.#members, this.#children] = [this.#children, this.#members];
    this.#weight *= results / size;
    this.#size = size;
  }

  #makeChild(child: number, member: number, item: number, choice: number): void {
    const members = this.#members;
    const children = this.#children;
    const stride = this.#stride;
    const at = child * stride;
    for (let word = 0; word < stride; word++) children[at + word] = members[member * stride + word]!;
    if (this.#count(member, item) === COVERED) return;

    this.visited++;
    this.#table.push(item, children, at, this.#options, 0);
    const option = this.#options[choice]!;
    const { start, values: items } = this.#matrix.itemsOfOption;
    for (let use = start[option]!; use < start[option + 1]!; use++) {
      this.#table.strike(items[use]!, children, at);
      if (items[use]! < this.#matrix.primaryCount) children[at + this.#table.words + items[use]!] = COVERED;
    }
    this.#recount(children, at);
  }

  #recount(members: Int32Array, at: number): void {
    const { primaryCount, optionCount } = this.#matrix;
    const counts = at + this.#table.words;
    for (let item = 0; item < primaryCount; item++) {
      if (members[counts + item] === COVERED) continue;
      members[counts + item] = this.#table.count(item, members, at, optionCount);
    }
  }

  #count(member: number, item: number): number {
    return this.#members[member * this.#stride + this.#table.words + item]!;
  }
}
