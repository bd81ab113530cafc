import { range, sumOf } from '../../../core/lists.ts';
import { type CoverModel, NO_COLOUR } from '../../../models/cover/model.ts';
import { Tournament } from './tournament.ts';

/** A node is the place of its four fields in one array. `node >> 2` numbers the nodes. */
const NODE = 4;
const DOWN = 0;
const UP = 1;
/** The next node of the same option, round in a circle. */
const RIGHT = 2;
/** The head of the node's list. A head has the length of its list there instead. */
const HEAD = 3;
const LENGTH = 3;

/** Added to an item's length, so that only an open primary item can be the shortest, or come to 0. */
const SECONDARY = 2 ** 28;
const CLOSED = 2 ** 29;

/** Up to this many primary items, looking at them all is quicker than keeping them ranked. */
const MAX_SCANNED_ITEMS = 256;

/** There is no item, or no further node. */
export const NONE = -1;

/**
 * Knuth's dancing links with colours (TAOCP 7.2.2.1). Each item heads a circular list of nodes, one for
 * each live option that has the item. The heads are the first nodes. Every change goes on a trail, so
 * that one routine undoes them all.
 */
export class Links {
  readonly #nodes: Int32Array;
  readonly #itemCount: number;
  /** By node number. For a head, the colour with which its item was closed. */
  readonly #colours: Int32Array;
  readonly #options: Int32Array;
  readonly #primaryHeads: Int32Array;
  readonly #ranking: Tournament | undefined;
  /** A closed item's head, a node whose siblings were unlinked, or the complement of an unlinked node. */
  readonly #trail: Int32Array;
  #size = 0;
  /** The ranking knows of the trail up to here. */
  #ranked = 0;

  constructor({ items, options }: CoverModel) {
    const itemCount = items.length;
    const nodeCount = itemCount + sumOf(options, (option) => option.items.length);
    const nodes = new Int32Array(NODE * nodeCount);
    this.#nodes = nodes;
    this.#itemCount = itemCount;
    this.#colours = new Int32Array(nodeCount);
    this.#options = new Int32Array(nodeCount);
    const primaryItems = range(itemCount).filter((item) => items[item]!.primary);
    this.#primaryHeads = new Int32Array(primaryItems.map((item) => NODE * item));
    this.#trail = new Int32Array(itemCount + 2 * options.length);

    let node = 0;
    for (let item = 0; item < itemCount; item++, node += NODE) {
      nodes[node + UP] = nodes[node + DOWN] = node;
      nodes[node + LENGTH] = items[item]!.primary ? 0 : SECONDARY;
    }
    for (let option = 0; option < options.length; option++) {
      const { items: members, colours } = options[option]!;
      for (let at = 0; at < members.length; at++, node += NODE) {
        const head = NODE * members[at]!;
        this.#options[node >> 2] = option;
        this.#colours[node >> 2] = colours ? colours[at]! : NO_COLOUR;
        nodes[node + RIGHT] = at + 1 < members.length ? node + NODE : node - NODE * at;
        nodes[node + UP] = nodes[head + UP]!;
        nodes[node + DOWN] = nodes[node + HEAD] = head;
        relink(nodes, node);
      }
    }
    if (this.#primaryHeads.length > MAX_SCANNED_ITEMS) {
      this.#ranking = new Tournament(itemCount);
      for (const head of this.#primaryHeads) this.#rank(this.#ranking, head);
    }
  }

  /** A state to which `undoTo` can return. */
  get mark(): number {
    return this.#size;
  }

  /** Whether an item is covered, or has been given its colour. */
  isClosed(item: number): boolean {
    return this.#nodes[NODE * item + LENGTH]! >= CLOSED;
  }

  hasOptions(item: number): boolean {
    return this.below(this.headOf(item)) !== NONE;
  }

  /** The node from which `below` reaches the item's first option. */
  headOf(item: number): number {
    return NODE * item;
  }

  /** The next node in the same list, or `NONE`. It also works for a node that was just removed. */
  below(node: number): number {
    const next = this.#nodes[node + DOWN]!;
    return next < NODE * this.#itemCount ? NONE : next;
  }

  optionOf(node: number): number {
    return this.#options[node >> 2]!;
  }

  /** The first of the open primary items with the fewest options, or `NONE` if all are covered. */
  tightestItem(): number {
    const nodes = this.#nodes;
    if (this.#ranking) {
      this.#rerank(this.#ranking, this.#ranked, this.#size);
      this.#ranked = this.#size;
      const { winner } = this.#ranking;
      return nodes[NODE * winner + LENGTH]! < SECONDARY ? winner : NONE;
    }
    const heads = this.#primaryHeads;
    let best = NONE;
    let fewest = SECONDARY;
    // An empty list is mostly caught as it empties, so the first forced choice ends the scan.
    for (let at = 0; at < heads.length && fewest > 1; at++) {
      const head = heads[at]!;
      const gain = (nodes[head | LENGTH]! - fewest) | 0;
      // All ones if this item is the best so far. A branch on that would often be mispredicted.
      const isBetter = gain >> 31;
      fewest = (fewest + (gain & isBetter)) | 0;
      best ^= (best ^ head) & isBetter;
    }
    return best >> 2;
  }

  /** Closes an item and hides its options from all other items. Its own list stays as it is. */
  cover(item: number): void {
    const nodes = this.#nodes;
    const head = NODE * item;
    this.#close(head);
    for (let node = nodes[head + DOWN]!; node !== head; node = nodes[node + DOWN]!) {
      hideSiblings(nodes, node);
      this.#trail[this.#size++] = node;
    }
  }

  /**
   * Chooses the option of a node whose own item is covered, and hides all that clash with it. Gives up
   * and returns false as soon as that takes the last option from an open primary item.
   */
  commit(chosen: number): boolean {
    const nodes = this.#nodes;
    const colours = this.#colours;
    const trail = this.#trail;
    const first = this.#size;
    for (let node = nodes[chosen + RIGHT]!; node !== chosen; node = nodes[node + RIGHT]!) {
      const head = nodes[node + HEAD]!;
      if (nodes[head + LENGTH]! >= CLOSED) continue;
      colours[head >> 2] = colours[node >> 2]!;
      this.#close(head);
    }
    let size = this.#size;
    for (let at = first, end = size; at < end; at++) {
      const head = trail[at]!;
      const colour = colours[head >> 2]!;
      for (let node = nodes[head + DOWN]!; node !== head; node = nodes[node + DOWN]!) {
        if (colour !== NO_COLOUR && colours[node >> 2] === colour) continue;
        trail[size++] = node;
        if (hideSiblings(nodes, node)) continue;
        this.#size = size;
        return false;
      }
    }
    this.#size = size;
    return true;
  }

  /** Takes the live option of this node out of every list. */
  remove(node: number): void {
    hideSiblings(this.#nodes, node);
    unlink(this.#nodes, node);
    this.#trail[this.#size++] = node;
    this.#trail[this.#size++] = ~node;
  }

  undoTo(mark: number): void {
    const nodes = this.#nodes;
    const trail = this.#trail;
    const heads = NODE * this.#itemCount;
    for (let at = this.#size - 1; at >= mark; at--) {
      const entry = trail[at]!;
      if (entry >= heads) {
        for (let node = nodes[entry | RIGHT]!; node !== entry; node = nodes[node | RIGHT]!)
          relink(nodes, node);
      } else if (entry >= 0) {
        nodes[entry | LENGTH]! -= CLOSED;
      } else {
        relink(nodes, ~entry);
      }
    }
    this.#size = mark;
    if (this.#ranking && this.#ranked > mark) {
      this.#rerank(this.#ranking, mark, this.#ranked);
      this.#ranked = mark;
    }
  }

  #close(head: number): void {
    this.#nodes[head | LENGTH]! += CLOSED;
    this.#trail[this.#size++] = head;
  }

  /** Updates the ranking for every item that this part of the trail affects. */
  #rerank(ranking: Tournament, from: number, to: number): void {
    const nodes = this.#nodes;
    for (let at = from; at < to; at++) {
      const entry = this.#trail[at]!;
      if (entry < NODE * this.#itemCount) {
        this.#rank(ranking, entry < 0 ? nodes[~entry + HEAD]! : entry);
        continue;
      }
      for (let node = nodes[entry + RIGHT]!; node !== entry; node = nodes[node + RIGHT]!) {
        this.#rank(ranking, nodes[node + HEAD]!);
      }
    }
  }

  #rank(ranking: Tournament, head: number): void {
    ranking.set(head >> 2, Math.min(this.#nodes[head + LENGTH]!, SECONDARY));
  }
}

/** Unlinks the other nodes of an option. Returns false if that empties the list of an open primary item. */
const hideSiblings = (nodes: Int32Array, kept: number): boolean => {
  // Only a length of 0 can make this negative, and no branch is needed to see it.
  let signs = 0;
  for (let node = nodes[kept | RIGHT]!; node !== kept; node = nodes[node | RIGHT]!) {
    signs |= unlink(nodes, node) - 1;
  }
  return signs >= 0;
};

/** Returns the new length of the list. In these hot lines `|` adds a field without an overflow check. */
const unlink = (nodes: Int32Array, node: number): number => {
  const above = nodes[node | UP]!;
  const below = nodes[node | DOWN]!;
  const length = nodes[node | HEAD]! | LENGTH;
  const left = (nodes[length]! - 1) | 0;
  nodes[above | DOWN] = below;
  nodes[below | UP] = above;
  nodes[length] = left;
  return left;
};

const relink = (nodes: Int32Array, node: number): void => {
  const above = nodes[node | UP]!;
  const below = nodes[node | DOWN]!;
  const length = nodes[node | HEAD]! | LENGTH;
  nodes[above | DOWN] = node;
  nodes[below | UP] = node;
  nodes[length] = (nodes[length]! + 1) | 0;
};
