import type { Analysis } from '../analysis/analysis.ts';
import { factsOf, timeMetricOf } from '../analysis/metrics.ts';
import { INSTANCES_FOR_EQUIVALENCE } from '../analysis/objections.ts';
import { formatLimit, someOf } from '../analysis/wording.ts';
import { counted } from '../core/lines.ts';

/** How the numbers were obtained, as paragraphs. */
export function methodOf({ manifest: { config }, findings, looks }: Analysis): string[] {
  const { repetitions, shuffles, seeds, margin, limits } = config;
  const facts = [config, ...findings].map(({ metric }) => factsOf(metric));
  const time = timeMetricOf(config);
  const variations = [
    ...(shuffles > 0 ? [`the model as encoded and ${counted(shuffles, 'seeded permutation')} of it`] : []),
    ...(seeds > 1 ? [counted(seeds, 'solver seed')] : []),
  ];
  const early = looks.slice(0, -1).map(({ positions }) => String(positions.length));
  const paragraphs = [
    [
      `A contender's time on an instance is ${time === 'total_ms' ? 'the wall time of encoding and solving' : `its ${factsOf(time).name}`}` +
        `${repetitions > 1 ? `: the median of ${repetitions} repetitions` : ''}.`,
      variations.length > 0 && `That is taken for ${variations.join(', with ')}, and averaged geometrically.`,
      'An instance is solved only if every run on it is. Answers are checked outside the timed part.',
      'The commonly solved instances are those solved by every contender that solved any.',
      'The virtual best takes the fastest contender on each instance.',
    ],
    findings.length > 0 && [
      'A verdict rests on the geometric mean of paired ratios, one for each distinct instance, with a 95% t interval on their logarithms.',
      'It is stratified by size where that is possible, and covers the variation between the recorded worker processes, and from five families up that between families.',
      "The intervals are widened by Holm's method, so that any false winner among the rows over everything has a chance of 5% in all. Rows for one size or group are widened for every row.",
      'The best is picked from the data, so every pair that could have held it counts, unless it beats all its rivals.',
      early.length > 0 &&
        `The questions were judged after ${someOf(early, Infinity)} instances and at the end. The last look has half of the 5%, and the others share the rest.`,
      `A winner needs an interval that excludes 1 and a ratio beyond a factor of ${margin}. An interval inside that factor, on ${INSTANCES_FOR_EQUIVALENCE} instances or more, means equivalent, unless unsolved instances could hide a difference.`,
    ],
    findings.length > 0 && [
      `A timeout or failure says that the time is at least the ${formatLimit(limits.timeout_ms)} limit. Such bounds enter a censored-normal estimate, or a sign test where there is little else. An instance that neither side solves is left out.`,
      facts.some(({ unit, signed }) => !unit && !signed) &&
        'Counters are compared as 1 + x. An instance without a count is left out, and the side that solved fewer cannot then win.',
      facts.some(({ signed }) => signed) &&
        'Objectives are compared by their quotient, turned so that above 1 is worse, and across zero by 1 + their difference.',
    ],
  ];
  return paragraphs.flatMap((sentences) => (sentences ? sentences.filter(Boolean).join(' ') : []));
}
