import { Cells, zeros } from './cells';
import { Lists } from './lists';
import { Code, codeCount } from './literal-codes';

/** In place of the far end, for a vertex that already meets two lines. */
export const INSIDE_PATH = -1;

/**
 * Follows the paths of a growing drawing in constant time per edge, and notices when they can no longer
 * become one loop. Facts must be erased in the reverse of the order in which they were drawn.
 */
export class LoopTracker {
  readonly edgeCount: i32;
  /** Edge `e` joins `ends[2 * e]` and `ends[2 * e + 1]`. */
  readonly ends: Cells<i32>;
  /** The fact that draws each edge. */
  readonly facts: Cells<Code>;
  readonly edgesOfFact: Lists;
  readonly edgesAtVertex: Lists;
  /** For the end of a path, its other end. A bare vertex is its own far end. */
  readonly farEnd: Cells<i32>;
  isClosed: bool = false;
  /** What `farEnd` held for the ends of each edge when it was drawn. */
  private before: Cells<i32>;
  private openPaths: i32 = 0;
  /** The first edge that spoilt the drawing and all drawn since, which are counted but not followed. */
  private spoilt: i32 = 0;

  /** Each edge has a list of two ends, and a list of one fact. */
  constructor(variables: i32, vertices: i32, ends: Lists, facts: Lists) {
    this.edgeCount = ends.count;
    this.ends = ends.values;
    this.facts = facts.values;
    this.edgesOfFact = facts.inverted(codeCount(variables));
    this.edgesAtVertex = ends.inverted(vertices);
    this.farEnd = zeros<i32>(vertices);
    this.before = zeros<i32>(ends.total);
    for (let vertex = 0; vertex < vertices; vertex++) this.farEnd[vertex] = vertex;
  }

  get isBroken(): bool {
    return this.spoilt > 0;
  }

  /** Whether drawing this edge would make a fork, close a path beside others, or add to a closed loop. */
  @inline
  wouldBreak(edge: i32): bool {
    const to = this.ends[2 * edge + 1];
    const beyondFrom = this.farEnd[this.ends[2 * edge]];
    if (this.isClosed || beyondFrom === INSIDE_PATH || this.farEnd[to] === INSIDE_PATH) return true;
    return beyondFrom === to && this.openPaths > 1;
  }

  @inline
  draw(fact: Code): void {
    const start = this.edgesOfFact.start;
    for (let at = start[fact], end = start[fact + 1]; at < end; at++) {
      const edge = this.edgesOfFact.values[at];
      if (this.spoilt > 0 || this.wouldBreak(edge)) this.spoilt++;
      else this.join(edge);
    }
  }

  @inline
  erase(fact: Code): void {
    const start = this.edgesOfFact.start;
    for (let at = start[fact + 1] - 1, first = start[fact]; at >= first; at--) {
      if (this.spoilt > 0) this.spoilt--;
      else this.split(this.edgesOfFact.values[at]);
    }
  }

  /**
   * A vertex at which the path through this drawn edge ended just after it was drawn. `side` is 0 or 1.
   * Later edges may have moved that end on.
   */
  pathEnd(edge: i32, side: i32): i32 {
    return this.before[2 * edge + side];
  }

  @inline
  private join(edge: i32): void {
    const farEnd = this.farEnd;
    const from = this.ends[2 * edge];
    const to = this.ends[2 * edge + 1];
    const beyondFrom = farEnd[from];
    const beyondTo = farEnd[to];
    this.before[2 * edge] = beyondFrom;
    this.before[2 * edge + 1] = beyondTo;
    this.openPaths += 1 - i32(beyondFrom !== from) - i32(beyondTo !== to);
    this.isClosed = beyondFrom === to;
    farEnd[from] = INSIDE_PATH;
    farEnd[to] = INSIDE_PATH;
    if (beyondFrom === to) return;
    farEnd[beyondFrom] = beyondTo;
    farEnd[beyondTo] = beyondFrom;
  }

  @inline
  private split(edge: i32): void {
    const farEnd = this.farEnd;
    const from = this.ends[2 * edge];
    const to = this.ends[2 * edge + 1];
    const beyondFrom = this.before[2 * edge];
    const beyondTo = this.before[2 * edge + 1];
    this.openPaths -= 1 - i32(beyondFrom !== from) - i32(beyondTo !== to);
    this.isClosed = false;
    farEnd[beyondFrom] = from;
    farEnd[beyondTo] = to;
    farEnd[from] = beyondFrom;
    farEnd[to] = beyondTo;
  }
}

export const NO_LOOP = changetype<LoopTracker>(0);
