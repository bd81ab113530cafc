import type { Analysis } from '../analysis/analysis.ts';
import { METRIC_FACTS } from '../analysis/metrics.ts';
import { comparisonsIn } from '../analysis/pairs.ts';
import { caveatsOf, claimOf, crossoverOf, shortNames, tallyOf } from '../analysis/sentences.ts';
import type { Inquiry, PairVerdicts } from '../analysis/verdicts.ts';
import { formatLimit } from '../analysis/wording.ts';
import { counted } from '../core/lines.ts';
import { printable } from '../core/markup.ts';
import type { Manifest } from '../results/manifest.ts';

/** The experiment in one line. */
export function synopsisOf({ config, instances }: Manifest): string {
  return printable(
    `${counted(config.contenders.length, 'contender')} on ${counted(instances.length, 'instance')} of ` +
      `${config.problem}, task ${config.task}, ${formatLimit(config.limits.timeout_ms)} limit`,
  );
}

/** A pair's verdict as a list of many shows it. */
export function sentencesOf(pair: PairVerdicts, { config }: Manifest): { claim: string; caveats: string } {
  const names = shortNames(pair.overall);
  return {
    claim: printable(claimOf(pair.overall, names, config)),
    caveats: printable(`${crossoverOf(pair, names)} ${caveatsOf(pair.overall, names, config)}`.trim()),
  };
}

/** What stands between a question and its sentences, if anything. */
export function leadOf(finding: Inquiry): string {
  return finding.pairs.length === 0
    ? 'No pair of contenders fits this question.'
    : printable(tallyOf(finding));
}

/** How to read the brackets in the sentences. */
export function intervalsNote({ findings }: Analysis): string {
  const comparisons = comparisonsIn(findings);
  return `Brackets hold 95% intervals${comparisons > 1 ? `, widened for ${comparisons} comparisons` : ''}.`;
}

/** How the numbers were obtained, as paragraphs. */
export function methodOf({ manifest: { config }, findings }: Analysis): string[] {
  const { repetitions, shuffles, margin, limits, questions } = config;
  const counters = findings.some(({ metric }) => !METRIC_FACTS[metric].unit);
  const paragraphs = [
    [
      `A contender's time on an instance is the wall time of encoding and solving${repetitions > 1 ? `: the median of ${repetitions} repetitions` : ''}.`,
      shuffles > 0 &&
        `That is taken for the model as encoded and for ${counted(shuffles, 'seeded permutation')} of it, and averaged geometrically.`,
      'An instance is solved only if every run on it is. Solutions are checked against the rules, outside the timed part.',
      'The commonly solved instances are those solved by every contender that solved any.',
      'The virtual best takes the fastest contender on each instance.',
    ],
    findings.length > 0 && [
      'A verdict rests on the geometric mean of paired ratios, one for each distinct instance, with a 95% t interval on their logarithms.',
      'The intervals are widened (Bonferroni) so that those over all sizes hold together; those for one size are widened for every row.',
      questions.length === 0 &&
        'The best is picked from the data, so every possible pair counts for the widening.',
      `A winner needs an interval that excludes 1 and a ratio beyond a factor of ${margin}. An interval inside that factor means equivalent, unless unsolved instances could hide a difference.`,
    ],
    findings.length > 0 && [
      `Timeouts are never dropped from a comparison of times: they count as the ${formatLimit(limits.timeout_ms)} limit, and so do failures. A ratio with such runs understates how slow that side is.`,
      counters &&
        'Counters are compared as 1 + x. An instance without a count is left out, and the side that solved fewer cannot then win.',
    ],
  ];
  return paragraphs.flatMap((sentences) => (sentences ? sentences.filter(Boolean).join(' ') : []));
}
