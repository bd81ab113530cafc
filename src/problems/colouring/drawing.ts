import type { Picture } from '../../contracts/problem.ts';
import { counted } from '../../core/lines.ts';
import { groupBy, range } from '../../core/lists.ts';
import { clipped, excerpt } from '../excerpt.ts';
import { figure, label, pixels, tint } from '../optimisation/figure.ts';
import { painted } from '../optimisation/raster.ts';
import { INK, stroked } from '../svg.ts';
import { type Colours, type Graph, isPlain, largestColour, neighboursOf } from './graph.ts';

const MAX_PICTURED_VERTICES = 150;
const VERTEX_PIXELS = 10;
const MARGIN_PIXELS = 40;

/** The vertices of each colour; or, without colours, each vertex's neighbours, with distances in brackets. */
export function drawGraph(
  graph: Graph,
  colours: Colours | undefined,
  style: { readonly colour: boolean },
): string {
  const lines = colours
    ? colourLines(colours, style.colour)
    : excerpt(neighbourLines(graph), graph.vertices, 'line');
  return [captionOf(graph, colours), ...lines].join('\n');
}

function colourLines(colours: Colours, inColour: boolean): string[] {
  const digits = String(largestColour(colours)).length;
  return [...groupBy(colours.keys(), (vertex) => colours[vertex]!)]
    .sort(([a], [b]) => a - b)
    .map(([colour, vertices]) => {
      const name = painted(`colour ${String(colour).padStart(digits)}`, colour - 1, inColour);
      return `${name}: ${clipped(vertices.map((vertex) => vertex + 1).join(' '))}`;
    });
}

function* neighbourLines(graph: Graph): Generator<string> {
  const plain = isPlain(graph);
  for (const [vertex, neighbours] of neighboursOf(graph).entries()) {
    const names = [...neighbours].map(([other, distance]) => `${other + 1}${plain ? '' : `(${distance})`}`);
    yield [`${vertex + 1}:`, ...names].join(' ');
  }
}

/** The vertices on a circle, each with its number outside and its colour inside. Longer distances are thicker. */
export function pictureGraph(graph: Graph, colours: Colours | undefined): Picture {
  const shown = Math.min(graph.vertices, MAX_PICTURED_VERTICES);
  const radius = Math.max(60, 0.4 * VERTEX_PIXELS * shown);
  const centre = radius + MARGIN_PIXELS;
  const pointOf = (vertex: number, beyond = 0): [number, number] => {
    const angle = (2 * Math.PI * vertex) / shown;
    return [
      pixels(centre + (radius + beyond) * Math.sin(angle)),
      pixels(centre - (radius + beyond) * Math.cos(angle)),
    ];
  };
  const byWidth = groupBy(
    graph.edges.filter(({ v }) => v < shown),
    ({ distance }) => pixels(0.6 * Math.sqrt(Math.min(distance, 16))),
  );
  const edges = [...byWidth].map(([width, alike]) =>
    stroked(alike.map(({ u, v }) => `M${pointOf(u)}L${pointOf(v)}`).join(''), '#8795a1', width),
  );
  const vertices = range(shown).map((vertex) => {
    const [x, y] = pointOf(vertex);
    const colour = colours?.[vertex];
    const disc = `<circle cx="${x}" cy="${y}" r="${VERTEX_PIXELS}" fill="${colour ? tint(colour - 1) : '#fff'}" stroke="${INK}"/>`;
    return disc + (colour ? label(x, y, colour) : '');
  });
  const numbers = range(shown).map((vertex) => label(...pointOf(vertex, 2.3 * VERTEX_PIXELS), vertex + 1));
  const caption =
    captionOf(graph, colours) + (shown < graph.vertices ? `; the first ${shown} vertices are shown` : '');
  return figure(
    2 * centre,
    2 * centre,
    [...edges, ...vertices, `<g fill="#616e7c">${numbers.join('')}</g>`],
    caption,
  );
}

function captionOf({ vertices, edges }: Graph, colours: Colours | undefined): string {
  const size = `${vertices.toLocaleString('en')} ${vertices === 1 ? 'vertex' : 'vertices'}, ${counted(edges.length, 'edge')}`;
  return colours ? `${size}, largest colour ${largestColour(colours)}` : size;
}
