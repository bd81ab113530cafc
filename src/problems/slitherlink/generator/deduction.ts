import type { Grid } from '../grid.ts';

/** The two values are bits, so that a set of them fits into a number. */
const [OPEN, DRAWN, BLANK] = [0, 1, 2];

/**
 * Reasons about a solvable puzzle as a person would: it counts lines round clues and vertices, and
 * rules out a value if trying it soon breaks a rule. Whatever it settles holds in every solution.
 */
export class Deduction {
  /** For each cell. They may be changed between calls of `settles`. */
  readonly clues: (number | null)[];
  readonly #grid: Grid;
  readonly #values: Uint8Array;
  /** The edges that have a value, oldest first. Those from `#head` on are yet to be followed up. */
  readonly #trail: number[] = [];
  /** For each edge, the values that came up in a trial that broke no rule. Trying them is needless. */
  readonly #harmless: Uint8Array;
  readonly #inScope: Uint8Array;
  #head = 0;
  #lines = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.clues = grid.cells.map((cell) => cell.clue);
    this.#values = new Uint8Array(grid.edges.length);
    this.#inScope = new Uint8Array(grid.edges.length);
    this.#harmless = new Uint8Array(grid.edges.length);
  }

  /** Whether the `goals` follow from the clues, by reasoning about no edges but those in `scope`. */
  settles(goals: readonly number[], scope: readonly number[]): boolean {
    this.#undoTo(0);
    this.#inScope.fill(0);
    for (const edge of scope) this.#inScope[edge] = 1;
    const isSettled = (): boolean => goals.every((edge) => this.#values[edge] !== OPEN);
    for (let known = -1; known < this.#trail.length; ) {
      known = this.#trail.length;
      this.#harmless.fill(0);
      for (const edge of scope) {
        if (this.#values[edge] !== OPEN) continue;
        if (this.#fails(edge, DRAWN)) this.#follow(edge, BLANK);
        else if (this.#fails(edge, BLANK)) this.#follow(edge, DRAWN);
        else continue;
        if (isSettled()) return true;
      }
    }
    return false;
  }

  #fails(edge: number, value: number): boolean {
    if (this.#harmless[edge]! & value) return false;
    const known = this.#trail.length;
    const failed = !this.#follow(edge, value);
    for (let index = known; !failed && index < this.#trail.length; index++) {
      const implied = this.#trail[index]!;
      this.#harmless[implied]! |= this.#values[implied]!;
    }
    this.#undoTo(known);
    return failed;
  }

  /** Gives an edge a value and draws the direct conclusions. False if they break a rule. */
  #follow(edge: number, value: number): boolean {
    this.#set(edge, value);
    while (this.#head < this.#trail.length) {
      const next = this.#trail[this.#head++]!;
      if (!this.#inScope[next]) continue;
      const { from, to, before, after } = this.#grid.edges[next]!;
      if (!this.#applyVertex(from) || !this.#applyVertex(to)) return false;
      if (!this.#applyClue(before) || !this.#applyClue(after)) return false;
      if (this.#values[next] === DRAWN && this.#closesEarly(next)) return false;
    }
    return true;
  }

  #applyVertex(vertex: number): boolean {
    const { edges } = this.#grid.vertices[vertex]!;
    const drawn = this.#count(edges, DRAWN);
    const open = this.#count(edges, OPEN);
    if (drawn > 2 || (drawn === 1 && open === 0)) return false;
    if (drawn === 2 || open === 1) this.#fill(edges, drawn === 1 ? DRAWN : BLANK);
    return true;
  }

  #applyClue(cell: number | undefined): boolean {
    if (cell === undefined || this.clues[cell] === null) return true;
    const { edges } = this.#grid.cells[cell]!;
    const missing = this.clues[cell]! - this.#count(edges, DRAWN);
    const open = this.#count(edges, OPEN);
    if (missing < 0 || missing > open) return false;
    if (missing === 0 || missing === open) this.#fill(edges, missing === 0 ? BLANK : DRAWN);
    return true;
  }

  /** Whether this line is on a closed loop that leaves other lines out. */
  #closesEarly(start: number): boolean {
    const { edges, vertices } = this.#grid;
    if (this.#count(vertices[edges[start]!.from]!.edges, DRAWN) < 2) return false;
    let edge = start;
    let vertex = edges[start]!.to;
    for (let length = 1; length < this.#lines; length++) {
      let onward = -1;
      for (const other of vertices[vertex]!.edges)
        if (other !== edge && this.#values[other] === DRAWN) onward = other;
      if (onward < 0) return false;
      if (onward === start) return true;
      edge = onward;
      vertex = edges[edge]!.from + edges[edge]!.to - vertex;
    }
    return false;
  }

  #count(edges: readonly number[], value: number): number {
    let count = 0;
    for (const edge of edges) if (this.#values[edge] === value) count++;
    return count;
  }

  #fill(edges: readonly number[], value: number): void {
    for (const edge of edges) if (this.#values[edge] === OPEN) this.#set(edge, value);
  }

  #set(edge: number, value: number): void {
    this.#values[edge] = value;
    this.#trail.push(edge);
    if (value === DRAWN) this.#lines++;
  }

  #undoTo(length: number): void {
    while (this.#trail.length > length) {
      const edge = this.#trail.pop()!;
      if (this.#values[edge] === DRAWN) this.#lines--;
      this.#values[edge] = OPEN;
    }
    this.#head = length;
  }
}
