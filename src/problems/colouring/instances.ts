import { combinations, range } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { requireGeneratedSize } from '../generated-size.ts';
import { everyChoice, withOneSimpler, withoutOne } from '../optimisation/lists.ts';
import { type Colours, checkColours, colourLimit, type Graph, isPlain } from './graph.ts';

const MAX_GENERATED_VERTICES = 2000;
/** As in the denser GEOM graphs: the square of the longest edge, in a square of side 1, and its classes. */
const REACH_SQUARED = 0.1;
const LONGEST_DISTANCE = 9;

/** Each pair of vertices is an edge with probability 1/2. */
export function randomGraph(vertices: number, random: Random): Graph {
  requireGeneratedSize(vertices, 2, MAX_GENERATED_VERTICES);
  return graphOf(vertices, () => (random.chance(0.5) ? 1 : 0));
}

/** Random points in a square, like transmitters: the nearer two are, the further apart their colours. */
export function geometricGraph(vertices: number, random: Random): Graph {
  requireGeneratedSize(vertices, 2, MAX_GENERATED_VERTICES);
  const points = range(vertices).map(() => ({ x: random.fraction(), y: random.fraction() }));
  return graphOf(vertices, (u, v) => {
    const [dx, dy] = [points[u]!.x - points[v]!.x, points[u]!.y - points[v]!.y];
    return Math.ceil(LONGEST_DISTANCE * (1 - (dx * dx + dy * dy) / REACH_SQUARED));
  });
}

export function sampleGraph(random: Random, like?: Graph): Graph {
  const longest = like && isPlain(like) ? 1 : random.pick([1, 1, 2, 3]);
  const vertices = random.integer(1, longest === 1 ? 5 : 3);
  return graphOf(vertices, () => (random.chance(0.55) ? random.integer(1, longest) : 0));
}

export function bruteForceColours(
  graph: Graph,
  options: { readonly colours: number },
): Colours[] | undefined {
  return everyChoice(range(graph.vertices).fill(colourLimit(graph, options)))
    ?.map((choice) => choice.map((index) => index + 1))
    .filter((colours) => checkColours(graph, colours, options) === undefined);
}

/** Without the last vertex, without an edge, or with a shorter distance. */
export function* shrinkGraph({ vertices, edges }: Graph): Generator<Graph> {
  if (vertices > 1) yield { vertices: vertices - 1, edges: edges.filter(({ v }) => v < vertices - 1) };
  const shorter = withOneSimpler(edges, (edge) =>
    edge.distance > 1 ? [{ ...edge, distance: edge.distance - 1 }] : [],
  );
  for (const fewer of withoutOne(edges)) yield { vertices, edges: fewer };
  for (const simpler of shorter) yield { vertices, edges: simpler };
}

/** The pairs with a positive distance are the edges. */
function graphOf(vertices: number, distanceOf: (u: number, v: number) => number): Graph {
  const pairs = combinations(range(vertices), 2).map(([u, v]) => ({
    u: u!,
    v: v!,
    distance: distanceOf(u!, v!),
  }));
  return { vertices, edges: pairs.filter(({ distance }) => distance > 0) };
}
