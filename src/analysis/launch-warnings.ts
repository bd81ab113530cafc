import { counted } from '../core/lines.ts';
import { distinct, groupBy } from '../core/lists.ts';
import type { Analysis } from './analysis.ts';
import { type Entrant, solved } from './attempts.ts';
import { factsOf } from './metrics.ts';
import { winnerOf } from './verdicts.ts';
import { formatCount, formatTime, someOf } from './wording.ts';

export function launchFloor({ manifest, contenders }: Analysis): string[] {
  return [...groupBy(contenders, (contender) => contender.solver)].flatMap(([solver, group]) => {
    const runs = group.flatMap(({ attempts }) => attempts.filter(solved).flatMap((attempt) => attempt.runs));
    const near = runs.filter((run) => run.near_floor).length;
    if (near === 0) return [];
    const floorMs = manifest.solvers[solver]?.launch_floor_ms;
    return (
      `${formatCount(near)} of ${counted(runs.length, 'run')} of ${solver} ${near === 1 ? 'is' : 'are'} near its launch floor` +
      `${floorMs === undefined ? '' : ` of ${formatTime(floorMs)}`}: much of their time goes on ` +
      'starting it. Harder instances would compare it more fairly.'
    );
  });
}

/** A program that is started afresh for each round forgets what it learnt, which is no fault of its search. */
export function relaunching({ manifest, contenders, findings, leagues }: Analysis): string[] {
  const relaunches = ({ solver, options, attempts }: Entrant): boolean =>
    (manifest.solvers[solver]?.launch_floor_ms ?? 0) > 0 &&
    !options.incremental &&
    attempts.some((attempt) => attempt?.runs.some(({ rounds }) => (rounds ?? 0) > 1));
  const relaunched = new Set(contenders.filter(relaunches));
  const verdicts = [
    ...findings.flatMap((finding) => finding.verdicts.map(({ overall }) => overall)),
    ...leagues.flatMap(({ againstBest }) => againstBest),
  ];
  const handicapped = verdicts
    .filter(({ metric }) => factsOf(metric).unsolved === 'limit' || metric === 'objective')
    .flatMap((verdict) =>
      (['a', 'b'] as const).filter((side) => side !== winnerOf(verdict)).map((side) => verdict[side]),
    )
    .filter((contender) => relaunched.has(contender));
  if (handicapped.length === 0) return [];
  return [
    `Relaunching may explain the verdicts on ${someOf(distinct(handicapped).map(({ label }) => label))}: the solver is ` +
      'started afresh for each round, and forgets what it learnt. Where it has that option, incremental=true keeps it alive.',
  ];
}
