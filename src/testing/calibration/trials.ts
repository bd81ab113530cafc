import { analyseResults } from '../../analysis/analysis.ts';
import { generationsOf, stagesOf } from '../../analysis/stages.ts';
import { stillOpen } from '../../analysis/stopping.ts';
import { groupBy, range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { normalDraws, simulatedResults } from '../results.ts';

const LIMIT_MS = 10_000;

export const A_AGAINST_B = [{ title: 'Which?', axis: 'label', values: ['a', 'b'], metric: 'total_ms' }];

/** How well a contender suits an instance, as a logarithm with mean 0. */
export const SHAPES = {
  normal: ({ normal }) => 0.35 * normal(),
  /** Student's t with three degrees of freedom. */
  heavy: ({ normal }) => (0.35 * normal() * Math.sqrt(3)) / Math.hypot(normal(), normal(), normal()),
  /** Three times in ten, a contender takes eight times as long. */
  twoPeaks: ({ normal, random }) => 0.2 * normal() + Math.log(8) * (Number(random.chance(0.3)) - 0.3),
};

/**
 * Made-up sweeps with a known truth, analysed. A time is the product of the contender's `slowness`, the
 * instance's hardness, how well the two suit each other, the luck of the worker and of the family, and noise.
 */
export function trials(count, design) {
  const seed = ['calibration', JSON.stringify(design)];
  const draws = { normal: normalDraws(...seed), random: seededRandom('peaks', ...seed) };
  return range(count).map((trial) => analyseResults(sweep({ ...design, seed: trial }, draws)));
}

function sweep(design, draws) {
  const {
    instances,
    slowness,
    shape = SHAPES.normal,
    typicalMs = 3,
    hardnessSpread = 1,
    workerSpread = 0,
    noise = 0.05,
    families = 0,
    familySpread = 0,
    sizes = [49],
    /** Makes `a` slower by this factor. */
    handicap = (_instance, _draws) => 1,
    ...settings
  } = design;
  const { normal } = draws;
  const labels = Object.keys(slowness);
  const sizeOf = (index) => sizes[index % sizes.length];
  const lucks = new Map();
  const luckOf = (key, spread) => {
    if (spread > 0 && !lucks.has(key)) lucks.set(key, spread * normal());
    return lucks.get(key) ?? 0;
  };
  const typical = range(instances).map((index) => {
    const base = typicalMs * Math.exp(hardnessSpread * normal());
    const timeOf = (label) =>
      base *
      slowness[label] *
      (label === 'a' ? handicap({ size: sizeOf(index) }, draws) : 1) *
      Math.exp(shape(draws) + luckOf(`${label} in ${index % families}`, familySpread));
    return Object.fromEntries(labels.map((label) => [label, timeOf(label)]));
  });

  const layout = {
    contenders: labels,
    sizes: range(instances).map(sizeOf),
    facts: (index) => (families > 0 ? { family: `f${index % families}` } : {}),
    limits: { timeout_ms: LIMIT_MS, memory_mb: 4096 },
    questions: labels.length === 2 ? A_AGAINST_B : [],
    ...settings,
  };
  const { manifest } = simulatedResults({ ...layout, run: () => undefined });
  const { repetitions } = manifest.config;
  const stages = stagesOf(manifest);
  const pieces = stages.flatMap((stage) => generationsOf(stage, repetitions));
  const pieceOf = new Map(pieces.flatMap((piece, number) => piece.map((index) => [index, number])));
  const results = simulatedResults({
    ...layout,
    run({ label, index, repetition }) {
      const worker = (pieceOf.get(index) * repetitions + repetition) * labels.length + labels.indexOf(label);
      return {
        worker,
        total_ms: typical[index][label] * Math.exp(luckOf(worker, workerSpread) + noise * normal()),
      };
    },
  });
  return manifest.config.stop === 'settled' ? stoppedWhenSettled(results, stages) : results;
}

/** Keeps only the records that a scheduler would have made. */
export function stoppedWhenSettled(results, stages = stagesOf(results.manifest)) {
  const { manifest } = results;
  const byInstance = groupBy(results.records, ({ instance }) => instance);
  const records = [];
  let open = manifest.config.contenders.map(({ label }) => label);
  for (const stage of stages) {
    const due = stage.flatMap((position) => byInstance.get(manifest.instances[position].name));
    records.push(...due.filter(({ label }) => open.includes(label)));
    if (stage !== stages.at(-1))
      open = stillOpen({ manifest, records }).filter((label) => open.includes(label));
    if (open.length === 0) break;
  }
  return { ...results, records };
}
