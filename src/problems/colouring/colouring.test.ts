import { expect, it } from 'vitest';
import { combinations, range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { cdcl } from '../../solvers/builtin/cdcl/index.ts';
import { instanceIn, refusalOf } from '../../testing/puzzles.ts';
import { solveWith } from '../../testing/solve.ts';
import { vertexColours } from './encoding.ts';
import { greedyClique, greedyColours } from './greedy.ts';
import { colouring } from './index.ts';

const PATH = 'p edge 3 2\ne 1 2\ne 2 3\n';
const BAND = 'p band 3 2\ne 1 2 3\ne 2 3 1\n';
const graphOf = (vertices, pairs) =>
  instanceIn(
    colouring,
    [`p edge ${vertices} ${pairs.length}`, ...pairs.map(([u, v]) => `e ${u + 1} ${v + 1}`)].join('\n'),
  );
const PETERSEN = graphOf(
  10,
  range(5).flatMap((i) => [
    [i, (i + 1) % 5],
    [i, i + 5],
    [i + 5, ((i + 2) % 5) + 5],
  ]),
);
const countOf = async (options) =>
  (await solveWith(vertexColours, cdcl, PETERSEN, { options })).solutions.length;

it.each([
  ['both directions', 'p edge 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2', PATH],
  ['both directions, counted once', 'p edge 3 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2', PATH],
  ['one direction, counted twice', 'p edge 3 4\ne 1 2\ne 2 3', PATH],
  ['loops and weights of vertices', 'p col 3 3\nn 1 7\ne 1 1\ne 2 1\ne 2 3', PATH],
  ['any case and layout', 'C hello\n P  EDGES\t3 2\n\nE 1,2 c first\ne 2 3 # last', PATH],
  [
    'distances, of which the longest counts',
    'p band 3 5\ne 1 1 10\ne 1 2 2\ne 2 1 3\ne 2 3 1\ne 1 3 0',
    BAND,
  ],
])('reads a graph with %s', (_, text, expected) => {
  expect(colouring.write(instanceIn(colouring, text))).toBe(expected);
});

it.each([
  ['e 1 2', /^line 1: expected the header/],
  ['p cnf 2 1', /^line 1: the header must be/],
  ['p edge 2 1\ne 0 1', /^line 2: a vertex must be a whole number from 1 to 2, not "0"/],
  ['p edge 2 1\ne 1 2 5', /^line 2: .*distances need the header "p band"/],
  ['p band 2 1\ne 1 2', /^line 2: an edge must be "e U V DISTANCE"/],
  ['p band 2 1\ne 1 2 1.5', /^line 2: a distance must be/],
  ['p edge 2 1\n1 2', /^line 2: expected an edge/],
  ['c\np edge 3 3\ne 1 2\ne 2 3', /^line 2: .*3 edges, but the graph has 2; is the file cut short/],
  ['p edge 3 1\ne 1 2\ne 2 3', /^line 3: the header declares only 1 edge/],
  ['p edge 2000000000 0', /^line 1: .*from 1 to 1,000,000/],
])('refuses %j', (text, message) => {
  expect(refusalOf(colouring, text)).toMatch(message);
});

it('names the rule that a colouring breaks', () => {
  const [path, band] = [PATH, BAND].map((text) => instanceIn(colouring, text));
  expect(colouring.check(path, [1, 2, 2], { colours: 0 })).toBe(
    'the neighbours 2 and 3 both have the colour 2',
  );
  expect(colouring.check(path, [1, 2, 3], { colours: 2 })).toMatch(
    /^vertex 3 has the colour 3, but .* 1 to 2/,
  );
  expect(colouring.check(path, [0, 2, 1], { colours: 2 })).toMatch(/^vertex 1 has the colour 0/);
  expect(colouring.check(band, [3, 1, 2], { colours: 0 })).toMatch(/3 and 1, which are less than 3 apart/);
  expect(colouring.check(band, [4, 1, 2], { colours: 0 })).toBeUndefined();
  expect(colouring.objective(band, [4, 1, 2])).toBe(4);
});

it("counts the values of the Petersen graph's chromatic polynomial", async () => {
  expect([await countOf({ colours: 2 }), await countOf({ colours: 3 })]).toEqual([0, 120]);
});

it('keeps one of the six namings of three colours when it breaks symmetry', async () => {
  expect(await countOf({ colours: 3, symmetry: true })).toBe(20);
});

it.each(colouring.formats)('finds true bounds for generated %s graphs', (format) => {
  for (const seed of range(10)) {
    const graph = colouring.generate(30, seededRandom(seed), {}, format);
    expect(colouring.write(graph)).toMatch(`p ${format} 30`);
    expect(colouring.check(graph, greedyColours(graph), { colours: 0 })).toBeUndefined();
    const pairs = combinations(
      greedyClique(graph).sort((u, v) => u - v),
      2,
    );
    expect(pairs.length).toBeGreaterThan(2);
    expect(graph.edges.map(({ u, v }) => [u, v])).toEqual(expect.arrayContaining(pairs));
  }
});

it('draws neighbours, or the vertices of each colour', () => {
  const [bare, filled] = [undefined, [4, 1, 4]].map((colours) =>
    colouring.draw(instanceIn(colouring, BAND), colours, { colour: false }),
  );
  expect(bare).toBe('3 vertices, 2 edges\n1: 2(3)\n2: 1(3) 3(1)\n3: 2(1)');
  expect(filled).toBe('3 vertices, 2 edges, largest colour 4\ncolour 1: 2\ncolour 4: 1 3');
});
