import { range } from '../../core/lists.ts';
import { largestOf } from '../optimisation/numbers.ts';

/** Two vertices, numbered from 0 with `u < v`, whose colours must be at least `distance` apart. */
export interface Edge {
  readonly u: number;
  readonly v: number;
  readonly distance: number;
}

/** No pair of vertices has two edges. */
export interface Graph {
  readonly vertices: number;
  readonly edges: readonly Edge[];
}

/** Each vertex's colour, from 1. */
export type Colours = readonly number[];

/** Whether neighbours only have to differ, so that colours are mere names. */
export function isPlain({ edges }: Graph): boolean {
  return edges.every(({ distance }) => distance === 1);
}

/** For each vertex, its neighbours and their distances. */
export function neighboursOf({ vertices, edges }: Graph): Map<number, number>[] {
  const neighbours = range(vertices).map(() => new Map<number, number>());
  for (const { u, v, distance } of edges) {
    neighbours[u]!.set(v, distance);
    neighbours[v]!.set(u, distance);
  }
  return neighbours;
}

/**
 * The largest colour allowed. The default always suffices: a vertex with n neighbours finds one of n + 1
 * colours free, and those can be spaced by the longest distance.
 */
export function colourLimit({ vertices, edges }: Graph, { colours }: { readonly colours: number }): number {
  if (colours > 0) return colours;
  const degrees = new Uint32Array(vertices);
  for (const { u, v } of edges) {
    degrees[u]!++;
    degrees[v]!++;
  }
  return 1 + largestOf(degrees, Number) * largestOf(edges, ({ distance }) => distance);
}

export function largestColour(colours: Colours): number {
  return largestOf(colours, Number);
}

export function checkColours(
  graph: Graph,
  colours: Colours,
  options: { readonly colours: number },
): string | undefined {
  if (!Array.isArray(colours) || colours.length !== graph.vertices || ![...colours].every(Number.isInteger)) {
    return `the solution must be a list of ${graph.vertices} whole numbers, a colour for each vertex`;
  }
  const limit = colourLimit(graph, options);
  const stray = colours.findIndex((colour) => colour < 1 || colour > limit);
  if (stray >= 0)
    return `vertex ${stray + 1} has the colour ${colours[stray]}, but must have one from 1 to ${limit}`;
  for (const { u, v, distance } of graph.edges) {
    if (Math.abs(colours[u]! - colours[v]!) >= distance) continue;
    const pair = `the neighbours ${u + 1} and ${v + 1}`;
    return distance === 1
      ? `${pair} both have the colour ${colours[u]}`
      : `${pair} have the colours ${colours[u]} and ${colours[v]}, which are less than ${distance} apart`;
  }
  return undefined;
}
