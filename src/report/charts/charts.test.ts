import { describe, expect, test } from 'vitest';
import { analyse } from '../../analysis/analysis.ts';
import { escapeMarkup } from '../../core/markup.ts';
import { HOSTILE_LABELS, hostileResults, simulatedResults, simulatedStudy } from '../../testing/results.ts';
import { chartsOf } from './charts.ts';
import { renderSvg } from './render.ts';

const chartsFor = (results) => chartsOf(analyse(results));
const byName = (charts) => Object.fromEntries(charts.map(({ name, spec }) => [name, spec]));

/** Every object within a spec. */
function partsOf(value) {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];
}

describe('a study of 20 contenders', () => {
  const charts = chartsFor(simulatedStudy());

  test('gets every kind of chart', () => {
    expect(charts.map(({ name }) => name).join(' ')).toBe(
      'forest cactus growth heat-map effort model-size encode-solve ' +
        'scatter-1 scatter-2 scatter-3 scatter-4 scatter-5 scatter-6',
    );
  });

  test('gives each contender its own colour and shape, the same in every chart', () => {
    const looks = new Map();
    for (const { color, shape } of partsOf(charts).filter((part) => part.color?.scale && part.shape?.scale)) {
      color.scale.domain.forEach((label, index) => {
        const look = `${color.scale.range[index]} ${shape.scale.range[index]}`;
        expect(looks.get(label) ?? look).toBe(look);
        looks.set(label, look);
      });
    }
    looks.delete('virtual best');
    expect(new Set(looks.values()).size).toBe(20);
  });

  test('puts timeouts on the edge of a scatter plot, beyond every measured time', () => {
    const points = byName(charts)['scatter-1'].data.values;
    const [edge, ...others] = new Set(
      points.filter(({ result }) => /^timeout/.test(result)).map(({ y }) => y),
    );
    expect(others).toEqual([]);
    expect(points.filter(({ y }) => y >= edge)).toHaveLength(24);
  });

  test('is drawn with whole labels and without a number gone astray', async () => {
    for (const name of ['forest', 'cactus', 'growth', 'effort']) {
      const svg = await renderSvg(byName(charts)[name]);
      expect(svg).not.toMatch(/NaN|undefined|Infinity|…/);
      expect(svg).toContain('cell-colouring');
    }
  });
});

test('a large sweep is thinned, keeps its extremes, and says so', () => {
  const results = simulatedResults({
    contenders: ['a', 'b'],
    sizes: Array(3000).fill(9),
    run: ({ label, index }) => (label === 'a' ? 1 : index === 1234 ? 9000 : 2 + (index % 100)),
  });
  const { cactus, 'scatter-1': scatter } = byName(chartsFor(results));
  expect(cactus.data.values).toHaveLength(200);
  expect(cactus.data.values.at(-1)).toMatchObject({ solved: 3000, ms: 9000 });
  expect(scatter.data.values.at(-1)).toMatchObject({ instance: 'boards.txt#1235', y: 9000 });
  expect(scatter.title.subtitle.join(' ')).toContain('500 of 3,000');
});

test.each([
  ['no records', { run: () => undefined }, []],
  ['only timeouts', { run: () => 1e9 }, []],
  ['one contender', { contenders: ['a'] }, ['cactus', 'growth']],
  ['one instance', { sizes: [9] }, ['forest', 'cactus', 'scatter-1']],
  [
    'zeros',
    { run: () => ({ total_ms: 0, nodes: 0 }), sizes: [0, 0] },
    ['forest', 'cactus', 'effort', 'scatter-1'],
  ],
])('with %s, only the charts that show something are made', async (_, settings, names) => {
  const charts = chartsFor(
    simulatedResults({ contenders: ['a', 'b'], sizes: [9, 16], run: () => 5, ...settings }),
  );
  expect(charts.map(({ name }) => name)).toEqual(names);
  for (const { spec } of charts) expect(await renderSvg(spec)).not.toMatch(/NaN|undefined|Infinity/);
});

test("a user's text stays text in SVG", async () => {
  const specs = byName(chartsFor(hostileResults()));
  for (const [name, spec] of Object.entries(specs)) {
    const svg = await renderSvg(spec);
    expect(svg).not.toMatch(/<img|<script|&(?!\w+;)/);
    if (name === 'cactus')
      for (const label of HOSTILE_LABELS) expect(svg).toContain(`>${escapeMarkup(label)}</text>`);
  }
  expect(Object.keys(specs)).toContain('heat-map');
});
