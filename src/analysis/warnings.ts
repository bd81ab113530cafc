import { counted } from '../core/lines.ts';
import { distinct, groupBy, sumOf } from '../core/lists.ts';
import { printable } from '../core/markup.ts';
import type { Results } from '../results/results.ts';
import { type Analysis, analyseResults } from './analysis.ts';
import { solved } from './attempts.ts';
import { METRIC_FACTS } from './metrics.ts';
import { upsetsOf } from './shuffles.ts';
import { formatCount, formatTime, someOf } from './wording.ts';

/** Where these results could mislead, as sentences. */
export function warningsOf(results: Results): string[] {
  const analysis = analyseResults(results);
  return [...alarmsIn(analysis), ...cautionsIn(analysis)];
}

/** What no reader may miss. */
export function alarmsIn({ ranking }: Analysis): string[] {
  return ranking
    .filter(({ wrong }) => wrong > 0)
    .map(
      ({ contender, wrong }) =>
        `WRONG ANSWERS from ${printable(contender.label)} on ${counted(wrong, 'instance')}. ` +
        'It is ranked last and gets no favourable verdict.',
    );
}

export function cautionsIn(analysis: Analysis): string[] {
  return [crashes, gaps, unanswered, mixedCounters, launchFloor, shuffling, copies, mixedMachines]
    .flatMap((check) => check(analysis))
    .map(printable);
}

function crashes({ ranking }: Analysis): string[] {
  const names = ranking
    .filter(({ errors }) => errors > 0)
    .map(({ contender, errors }) => `${contender.label} on ${counted(errors, 'instance')}`);
  if (names.length === 0) return [];
  return [`Runs ended in an error, and count as unsolved: ${someOf(names)}. The reports give the causes.`];
}

function gaps({ manifest, ranking }: Analysis): string[] {
  const { state, shards, instances } = manifest;
  const planned = instances.length * ranking.length;
  const done = sumOf(ranking, (standing) => standing.instances);
  const warnings: string[] = [];
  if (state === 'running' || done < planned) {
    warnings.push(
      `The sweep is unfinished: ${formatCount(done)} of ${formatCount(planned)} pairs of contender and ` +
        'instance have runs, so the ranking may rest on unequal sets. Run it again to resume.',
    );
  }
  if (shards && shards.held.length < shards.of) {
    warnings.push(
      `This folder holds ${shards.held.length} of ${shards.of} shards. Merge it with the others.`,
    );
  }
  return warnings;
}

function unanswered({ findings }: Analysis): string[] {
  return findings
    .filter(({ pairs }) => pairs.length === 0)
    .map(
      ({ title, sides }) => `"${title}" has no answer: no two contenders differ only as ${someOf(sides)}.`,
    );
}

function mixedCounters({ findings }: Analysis): string[] {
  return findings.flatMap(({ title, metric, pairs }) => {
    const mixed = pairs.filter(({ a, b }) => a.solver !== b.solver);
    if (!METRIC_FACTS[metric].solverSpecific || mixed.length === 0) return [];
    const solvers = distinct(mixed.flatMap(({ a, b }) => [a.solver, b.solver]));
    return (
      `"${title}" compares ${metric} across different solvers (${someOf(solvers)}), which do not count ` +
      'the same thing. Compare time instead, or use one solver.'
    );
  });
}

function launchFloor({ manifest, contenders }: Analysis): string[] {
  return [...groupBy(contenders, (contender) => contender.solver)].flatMap(([solver, group]) => {
    const runs = group.flatMap(({ attempts }) => attempts.filter(solved).flatMap((attempt) => attempt.runs));
    const near = runs.filter((run) => run.near_floor).length;
    if (near === 0) return [];
    const floorMs = manifest.solvers[solver]?.launch_floor_ms;
    return (
      `${formatCount(near)} of ${counted(runs.length, 'run')} of ${solver} are near its launch floor` +
      `${floorMs === undefined ? '' : ` of ${formatTime(floorMs)}`}: much of their time goes on ` +
      'starting it. Harder instances would compare it more fairly.'
    );
  });
}

function shuffling(analysis: Analysis): string[] {
  const upsets = upsetsOf(analysis);
  if (upsets.length === 0) return [];
  const { ahead, behind, metric, shuffle } = upsets[0]!;
  const more = upsets.length > 1 ? `, and the same befalls ${counted(upsets.length - 1, 'other pair')}` : '';
  return [
    `Shuffling overturns the ranking: ${ahead.label} is ahead of ${behind.label} in ` +
      `${METRIC_FACTS[metric].name} as encoded, but behind under shuffle ${shuffle}${more}. ` +
      'Such a lead comes from the order of the model, not from the encoding.',
  ];
}

function copies({ manifest: { instances } }: Analysis): string[] {
  const repeats = instances.length - distinct(instances.map(({ sha256 }) => sha256)).length;
  if (repeats === 0) return [];
  return [`Verdicts count equal instances once: ${formatCount(repeats)} of these repeat an earlier one.`];
}

function mixedMachines({ manifest: { machines } }: Analysis): string[] {
  if (machines.length < 2) return [];
  return [
    `The runs come from ${machines.length} set-ups that differ in machine or concurrency, ` +
      'so their times may not be comparable.',
  ];
}
