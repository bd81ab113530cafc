import { FALSE, TRUE, type Valuation } from './valuation.ts';

/** A stored clause is its length, negated once it is deleted, and then its literals. The first two are watched. */
const LITERALS = 1;

/** Clauses of two or more distinct literals, with unit propagation by two watched literals. */
export class WatchedClauses {
  readonly #valuation: Valuation;
  #store = new Int32Array(1024);
  #used = 0;
  #wasted = 0;
  /** By code: the place of each clause that watches it, and another of its literals, which is often true. */
  #watchers: number[][] = [];
  /** The places of the clauses, by a hash that does not depend on the order of their literals. */
  #places = new Map<number, number[]>();

  constructor(valuation: Valuation) {
    this.#valuation = valuation;
  }

  /** `first` and `second` are two of its literals that are not false. */
  add(clause: ArrayLike<number>, first: number, second: number): void {
    if (this.#used + LITERALS + clause.length > this.#store.length) this.#makeRoom(LITERALS + clause.length);
    const [store, place] = [this.#store, this.#used];
    store[this.#used++] = clause.length;
    store[this.#used++] = first;
    store[this.#used++] = second;
    for (let index = 0; index < clause.length; index++) {
      if (clause[index] !== first && clause[index] !== second) store[this.#used++] = clause[index]!;
    }
    while (this.#watchers.length < this.#valuation.values.length) this.#watchers.push([]);
    this.#watchers[first]!.push(place, second);
    this.#watchers[second]!.push(place, first);
    const hash = hashOf(clause);
    const namesakes = this.#places.get(hash);
    if (namesakes) namesakes.push(place);
    else this.#places.set(hash, [place]);
  }

  /** To keep a clause is always sound, so one that is not here is no mistake. */
  delete(clause: readonly number[]): void {
    const hash = hashOf(clause);
    const namesakes = this.#places.get(hash) ?? [];
    const index = namesakes.findIndex(
      (place) =>
        this.#store[place] === clause.length &&
        this.#literalsAt(place).every((code) => clause.includes(code)),
    );
    if (index < 0) return;
    const [place] = namesakes.splice(index, 1) as [number];
    if (namesakes.length === 0) this.#places.delete(hash);
    this.#store[place] = -clause.length;
    this.#wasted += LITERALS + clause.length;
    if (2 * this.#wasted > this.#used + this.#watchers.length) this.#rebuild(this.#store.length);
  }

  containing(code: number): Int32Array[] {
    const [store, found] = [this.#store, [] as Int32Array[]];
    for (let place = 0; place < this.#used; place += LITERALS + Math.abs(store[place]!)) {
      for (let at = place + LITERALS; at <= place + store[place]!; at++) {
        if (store[at] === code) found.push(this.#literalsAt(place).slice());
      }
    }
    return found;
  }

  /** Draws the consequences of the literals from `start` on in the trail. */
  propagatesToConflict(start: number): boolean {
    const valuation = this.#valuation;
    const { values, trail } = valuation;
    const store = this.#store;
    for (let next = start; next < valuation.size; next++) {
      const falsified = trail[next]! ^ 1;
      const watchers = this.#watchers[falsified];
      if (watchers === undefined) continue;
      for (let index = 0; index < watchers.length; index += 2) {
        if (values[watchers[index + 1]!] === TRUE) continue;
        const place = watchers[index]!;
        const first = place + LITERALS;
        const end = first + store[place]!;
        if (end > first) {
          const other = store[first]! ^ store[first + 1]! ^ falsified;
          watchers[index + 1] = other;
          if (values[other] === TRUE) continue;
          let at = first + 2;
          while (at < end && values[store[at]!] === FALSE) at++;
          if (at === end) {
            if (values[other] === FALSE) return true;
            valuation.assume(other);
            continue;
          }
          store[first] = other;
          store[first + 1] = store[at]!;
          store[at] = falsified;
          this.#watchers[store[first + 1]!]!.push(place, other);
        }
        // The clause is deleted or watches another literal now, so the last watcher takes its turn.
        const lastLiteral = watchers.pop()!;
        const lastPlace = watchers.pop()!;
        if (index === watchers.length) break;
        watchers[index] = lastPlace;
        watchers[index + 1] = lastLiteral;
        index -= 2;
      }
    }
    return false;
  }

  #literalsAt(place: number): Int32Array {
    return this.#store.subarray(place + LITERALS, place + LITERALS + this.#store[place]!);
  }

  #makeRoom(more: number): void {
    const store = new Int32Array(2 * (this.#used + more));
    store.set(this.#store);
    this.#store = store;
  }

  /** Stores the clauses that are left anew, without gaps. */
  #rebuild(length: number): void {
    const [old, used] = [this.#store, this.#used];
    [this.#store, this.#used, this.#wasted] = [new Int32Array(length), 0, 0];
    [this.#watchers, this.#places] = [[], new Map()];
    for (let place = 0; place < used; place += LITERALS + Math.abs(old[place]!)) {
      const first = place + LITERALS;
      if (old[place]! > 0) this.add(old.subarray(first, first + old[place]!), old[first]!, old[first + 1]!);
    }
  }
}

function hashOf(clause: ArrayLike<number>): number {
  let hash = 0;
  for (let index = 0; index < clause.length; index++) {
    const mixed = Math.imul(clause[index]!, 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return hash >>> 2;
}
