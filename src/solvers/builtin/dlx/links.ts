import { sumOf } from '../../../core/lists.ts';
import { type CoverModel, NO_COLOUR } from '../../../models/cover/model.ts';
import { Tournament } from './tournament.ts';

export const NO_ITEM = -1;

/** Up to this many primary items, looking at them all is quicker than keeping them ranked. */
const MAX_SCANNED_ITEMS = 400;

/**
 * Knuth's dancing links with colours (TAOCP 7.2.2.1). Each item heads a circular list of nodes, one for
 * each live option that has the item. Nodes below `itemCount` are those heads; the nodes of one option
 * are consecutive. Every change goes on a trail, so that one routine undoes them all.
 */
export class Links {
  readonly itemCount: number;
  readonly down: Int32Array;
  /** The option of each node. */
  readonly optionOf: Int32Array;
  /** Whether an item is covered, or has been given its colour. */
  readonly isClosed: Uint8Array;
  readonly #up: Int32Array;
  readonly #itemOf: Int32Array;
  readonly #colourOf: Int32Array;
  /** The next node of the same option, round in a circle. */
  readonly #right: Int32Array;
  readonly #length: Int32Array;
  /** The open primary items form a circular list, headed by `itemCount`. Any other links to itself. */
  readonly #nextOpen: Int32Array;
  readonly #previousOpen: Int32Array;
  readonly #ranking: Tournament | undefined;
  readonly #isPrimary: Uint8Array;
  /** A closed item, a node whose siblings were unlinked, or the complement of a single unlinked node. */
  readonly #trail: Int32Array;
  #size = 0;
  /** The ranking knows of the trail up to here. */
  #ranked = 0;

  constructor({ items, options }: CoverModel) {
    const itemCount = items.length;
    const nodeCount = itemCount + sumOf(options, (option) => option.items.length);
    this.itemCount = itemCount;
    this.down = new Int32Array(nodeCount);
    this.optionOf = new Int32Array(nodeCount);
    this.isClosed = new Uint8Array(itemCount);
    this.#up = new Int32Array(nodeCount);
    this.#itemOf = new Int32Array(nodeCount);
    this.#colourOf = new Int32Array(nodeCount);
    this.#right = new Int32Array(nodeCount);
    this.#length = new Int32Array(itemCount);
    this.#nextOpen = new Int32Array(itemCount + 1).map((_, item) => item);
    this.#previousOpen = this.#nextOpen.slice();
    this.#isPrimary = new Uint8Array(itemCount);
    this.#trail = new Int32Array(itemCount + 2 * options.length);

    let primaryCount = 0;
    for (let item = 0; item < itemCount; item++) {
      this.#up[item] = this.down[item] = item;
      if (!items[item]!.primary) continue;
      primaryCount++;
      this.#isPrimary[item] = 1;
      this.#previousOpen[item] = this.#previousOpen[itemCount]!;
      this.#nextOpen[item] = itemCount;
      this.#reopen(item);
    }
    let node = itemCount;
    for (let option = 0; option < options.length; option++) {
      const { items: members, colours } = options[option]!;
      for (let at = 0; at < members.length; at++, node++) {
        const item = members[at]!;
        this.optionOf[node] = option;
        this.#itemOf[node] = item;
        this.#colourOf[node] = colours ? colours[at]! : NO_COLOUR;
        this.#right[node] = at + 1 < members.length ? node + 1 : node - at;
        this.#up[node] = this.#up[item]!;
        this.down[node] = item;
        this.#relink(node);
      }
    }
    if (primaryCount > MAX_SCANNED_ITEMS) {
      this.#ranking = new Tournament(itemCount);
      for (let item = 0; item < itemCount; item++) this.#rank(this.#ranking, item);
    }
  }

  /** A state to which `undoTo` can return. */
  get mark(): number {
    return this.#size;
  }

  /** The first of the open primary items with the fewest options, or `NO_ITEM` if all are covered. */
  tightestItem(): number {
    const head = this.itemCount;
    const nextOpen = this.#nextOpen;
    if (nextOpen[head] === head) return NO_ITEM;
    if (this.#ranking) {
      this.#rerank(this.#ranking, this.#ranked, this.#size);
      this.#ranked = this.#size;
      return this.#ranking.winner;
    }
    const length = this.#length;
    let best = nextOpen[head]!;
    let fewest = length[best]!;
    for (let item = nextOpen[best]!; item !== head && fewest > 0; item = nextOpen[item]!) {
      if (length[item]! >= fewest) continue;
      best = item;
      fewest = length[item]!;
    }
    return best;
  }

  /** Closes an item and hides its options from all other items. Its own list stays as it is. */
  cover(item: number): void {
    const { down } = this;
    this.#close(item);
    for (let node = down[item]!; node !== item; node = down[node]!) this.#hide(node);
  }

  /** Chooses the option of a node whose own item is already covered. */
  commit(chosen: number): void {
    for (let node = this.#right[chosen]!; node !== chosen; node = this.#right[node]!) {
      const item = this.#itemOf[node]!;
      const colour = this.#colourOf[node]!;
      if (colour === NO_COLOUR) this.cover(item);
      else if (!this.isClosed[item]) this.#purify(item, colour);
    }
  }

  /** Takes the live option of this node out of every list. The node still points down to its successor. */
  remove(node: number): void {
    this.#hide(node);
    this.#unlink(node);
    this.#trail[this.#size++] = ~node;
  }

  undoTo(mark: number): void {
    const trail = this.#trail;
    const right = this.#right;
    for (let at = this.#size - 1; at >= mark; at--) {
      const entry = trail[at]!;
      if (entry >= this.itemCount) {
        for (let node = right[entry]!; node !== entry; node = right[node]!) this.#relink(node);
      } else if (entry >= 0) {
        this.#reopen(entry);
      } else {
        this.#relink(~entry);
      }
    }
    this.#size = mark;
    if (this.#ranking && this.#ranked > mark) {
      this.#rerank(this.#ranking, mark, this.#ranked);
      this.#ranked = mark;
    }
  }

  #purify(item: number, colour: number): void {
    const { down } = this;
    this.#close(item);
    for (let node = down[item]!; node !== item; node = down[node]!) {
      if (this.#colourOf[node] !== colour) this.#hide(node);
    }
  }

  #hide(kept: number): void {
    const right = this.#right;
    for (let node = right[kept]!; node !== kept; node = right[node]!) this.#unlink(node);
    this.#trail[this.#size++] = kept;
  }

  #unlink(node: number): void {
    const above = this.#up[node]!;
    const below = this.down[node]!;
    this.down[above] = below;
    this.#up[below] = above;
    this.#length[this.#itemOf[node]!]!--;
  }

  #relink(node: number): void {
    this.down[this.#up[node]!] = node;
    this.#up[this.down[node]!] = node;
    this.#length[this.#itemOf[node]!]!++;
  }

  #close(item: number): void {
    const before = this.#previousOpen[item]!;
    const after = this.#nextOpen[item]!;
    this.#nextOpen[before] = after;
    this.#previousOpen[after] = before;
    this.isClosed[item] = 1;
    this.#trail[this.#size++] = item;
  }

  #reopen(item: number): void {
    this.#nextOpen[this.#previousOpen[item]!] = item;
    this.#previousOpen[this.#nextOpen[item]!] = item;
    this.isClosed[item] = 0;
  }

  /** Updates the ranking for every item that this part of the trail affects. */
  #rerank(ranking: Tournament, from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const entry = this.#trail[at]!;
      if (entry < this.itemCount) {
        this.#rank(ranking, entry < 0 ? this.#itemOf[~entry]! : entry);
        continue;
      }
      for (let node = this.#right[entry]!; node !== entry; node = this.#right[node]!) {
        this.#rank(ranking, this.#itemOf[node]!);
      }
    }
  }

  #rank(ranking: Tournament, item: number): void {
    if (this.#isPrimary[item]) ranking.set(item, this.isClosed[item] ? Tournament.OUT : this.#length[item]!);
  }
}
