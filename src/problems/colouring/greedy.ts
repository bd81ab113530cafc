import { range } from '../../core/lists.ts';
import { type Colours, type Graph, neighboursOf } from './graph.ts';

const CLIQUE_STARTS = 100;

/** The vertices, those with the most neighbours first. */
export function busiestFirst(graph: Graph): number[] {
  const neighbours = neighboursOf(graph);
  return range(graph.vertices).sort((u, v) => neighbours[v]!.size - neighbours[u]!.size);
}

/** Gives each vertex in turn the least colour that its neighbours allow (Welsh and Powell, 1967). */
export function greedyColours(graph: Graph): Colours {
  const neighbours = neighboursOf(graph);
  const colours = range(graph.vertices).fill(0);
  for (const vertex of busiestFirst(graph)) {
    const forbidden = [...neighbours[vertex]!]
      .filter(([other]) => colours[other]! > 0)
      .map(([other, distance]) => ({ above: colours[other]! - distance, below: colours[other]! + distance }))
      .sort((a, b) => a.above - b.above);
    let colour = 1;
    for (const { above, below } of forbidden) if (above < colour && colour < below) colour = below;
    colours[vertex] = colour;
  }
  return colours;
}

/** Vertices that are all neighbours of each other: the largest such set that grows from a busy vertex. */
export function greedyClique(graph: Graph): number[] {
  const neighbours = neighboursOf(graph);
  const order = busiestFirst(graph);
  const grownFrom = (start: number): number[] => {
    const clique = [start];
    for (const vertex of order)
      if (clique.every((member) => neighbours[member]!.has(vertex))) clique.push(vertex);
    return clique;
  };
  return order
    .slice(0, CLIQUE_STARTS)
    .map(grownFrom)
    .reduce((best, clique) => (clique.length > best.length ? clique : best));
}
