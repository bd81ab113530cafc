import type { SingleLoop } from '../../models/single-loop.ts';
import { type Code, codeCount, encodeLiteral } from './literal-codes.ts';
import { type PackedLists, packLists } from './packed-lists.ts';

/** In place of the far end, for a vertex that already meets two lines. */
export const INSIDE_PATH = -1;

/**
 * Follows the paths of a growing drawing in constant time per edge, and notices when they can no longer
 * become one loop. Facts must be erased in the reverse of the order in which they were drawn.
 */
export class LoopTracker {
  /** Edge `e` joins `ends[2 * e]` and `ends[2 * e + 1]`. */
  readonly ends: Int32Array;
  /** The fact that draws each edge. */
  readonly facts: Int32Array;
  readonly edgesOfFact: PackedLists;
  readonly edgesAtVertex: PackedLists;
  /** For the end of a path, its other end. A bare vertex is its own far end. */
  readonly farEnd: Int32Array;
  /** What `farEnd` held for the ends of each edge when it was drawn. */
  readonly #before: Int32Array;
  #openPaths = 0;
  #closed = false;
  /** The first edge that spoilt the drawing and all drawn since, which are counted but not followed. */
  #spoilt = 0;

  constructor(variables: number, { vertices, edges }: SingleLoop) {
    this.ends = new Int32Array(2 * edges.length);
    this.facts = new Int32Array(edges.length);
    for (const [edge, { from, to, literal }] of edges.entries()) {
      this.ends[2 * edge] = from;
      this.ends[2 * edge + 1] = to;
      this.facts[edge] = encodeLiteral(literal);
    }
    this.edgesOfFact = packLists(codeCount(variables), (add) => this.facts.forEach(add));
    this.edgesAtVertex = packLists(vertices, (add) => {
      for (let end = 0; end < this.ends.length; end++) add(this.ends[end]!, end >> 1);
    });
    this.farEnd = new Int32Array(vertices).map((_, vertex) => vertex);
    this.#before = new Int32Array(2 * edges.length);
  }

  get isBroken(): boolean {
    return this.#spoilt > 0;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Whether drawing this edge would make a fork, close a path beside others, or add to a closed loop. */
  wouldBreak(edge: number): boolean {
    const to = this.ends[2 * edge + 1]!;
    const beyondFrom = this.farEnd[this.ends[2 * edge]!]!;
    if (this.#closed || beyondFrom === INSIDE_PATH || this.farEnd[to] === INSIDE_PATH) return true;
    return beyondFrom === to && this.#openPaths > 1;
  }

  draw(fact: Code): void {
    const { start, values: edges } = this.edgesOfFact;
    for (let at = start[fact]!; at < start[fact + 1]!; at++) {
      if (this.#spoilt > 0 || this.wouldBreak(edges[at]!)) this.#spoilt++;
      else this.#join(edges[at]!);
    }
  }

  erase(fact: Code): void {
    const { start, values: edges } = this.edgesOfFact;
    for (let at = start[fact + 1]! - 1; at >= start[fact]!; at--) {
      if (this.#spoilt > 0) this.#spoilt--;
      else this.#split(edges[at]!);
    }
  }

  /**
   * A vertex at which the path through this drawn edge ended just after it was drawn. `side` is 0 or 1.
   * Later edges may have moved that end on.
   */
  pathEnd(edge: number, side: number): number {
    return this.#before[2 * edge + side]!;
  }

  #join(edge: number): void {
    const { farEnd } = this;
    const from = this.ends[2 * edge]!;
    const to = this.ends[2 * edge + 1]!;
    const beyondFrom = farEnd[from]!;
    const beyondTo = farEnd[to]!;
    this.#before[2 * edge] = beyondFrom;
    this.#before[2 * edge + 1] = beyondTo;
    this.#openPaths += 1 - (beyondFrom === from ? 0 : 1) - (beyondTo === to ? 0 : 1);
    this.#closed = beyondFrom === to;
    farEnd[from] = farEnd[to] = INSIDE_PATH;
    if (this.#closed) return;
    farEnd[beyondFrom] = beyondTo;
    farEnd[beyondTo] = beyondFrom;
  }

  #split(edge: number): void {
    const { farEnd } = this;
    const from = this.ends[2 * edge]!;
    const to = this.ends[2 * edge + 1]!;
    const beyondFrom = this.#before[2 * edge]!;
    const beyondTo = this.#before[2 * edge + 1]!;
    this.#openPaths -= 1 - (beyondFrom === from ? 0 : 1) - (beyondTo === to ? 0 : 1);
    this.#closed = false;
    farEnd[beyondFrom] = from;
    farEnd[beyondTo] = to;
    farEnd[from] = beyondFrom;
    farEnd[to] = beyondTo;
  }
}
