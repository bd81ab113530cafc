import { distinct } from '../core/lists.ts';
import type { Results } from '../results/results.ts';
import { type Analysis, analyseResults } from './analysis.ts';
import { type ChangedAnswer, changedAnswers } from './answers.ts';
import { type Entrant, solved } from './attempts.ts';
import { estimateRatio } from './estimate.ts';
import { duelOf, gatherEvidence } from './evidence.ts';
import { type Match, matchContenders, matchInstances, settingsOf } from './matching.ts';
import { type Replication, replicationsOf } from './replication.ts';
import { setupOf } from './setup.ts';
import { type Interval, RISK } from './statistics.ts';
import { formatCount } from './wording.ts';

/** One fact of the set-up. It is undefined in a folder that lacks it. */
interface Difference extends Match<string | undefined> {
  readonly what: string;
}

/** A contender's total time in the second folder over that in the first. */
interface SpeedChange extends Interval {
  readonly label: string;
  readonly instances: number;
  readonly ratio: number | null;
  /** How many of the instances that both folders ran it solved in each. */
  readonly solved: Match<number>;
}

export interface Comparison {
  readonly sharedInstances: number;
  readonly differences: readonly Difference[];
  /** The lower of the two time limits, beyond which a time in either is only a bound. */
  readonly limitMs: number;
  readonly speeds: readonly SpeedChange[];
  readonly changedAnswers: readonly ChangedAnswer[];
  readonly replications: readonly Replication[];
  /** An answer changed or a verdict was reversed. */
  readonly conflicting: boolean;
}

export function compareResults(a: Results, b: Results): Comparison {
  const folders = { a: analyseResults(a), b: analyseResults(b) };
  const instances = matchInstances(a.manifest, b.manifest);
  const contenders = matchContenders(folders.a.contenders, folders.b.contenders);
  const limitMs = Math.min(a.manifest.config.limits.timeout_ms, b.manifest.config.limits.timeout_ms);
  const changed = changedAnswers(folders, instances, contenders);
  const sameProblem = a.manifest.config.problem === b.manifest.config.problem;
  const replications = sameProblem ? replicationsOf(folders, contenders) : [];

  const speeds = contenders.map((contender): SpeedChange => {
    const duels = instances.flatMap((position) => {
      const before = contender.a.attempts[position.a];
      const after = contender.b.attempts[position.b];
      const yardstick = { metric: 'total_ms', limitMs };
      return before && after ? duelOf(a.manifest.instances[position.a]!, after, before, yardstick) : [];
    });
    const { observations } = gatherEvidence(duels);
    const { ratio, intervalAt } = estimateRatio(observations, 'total_ms', { sizes: false, families: false });
    return {
      label: contender.a.label,
      instances: observations.length,
      ratio,
      ...intervalAt(RISK / contenders.length),
      solved: {
        a: duels.filter(({ b: before }) => solved(before)).length,
        b: duels.filter(({ a: after }) => solved(after)).length,
      },
    };
  });
  return {
    sharedInstances: instances.length,
    differences: differencesOf(folders, instances.length, contenders),
    limitMs,
    speeds,
    changedAnswers: changed,
    replications,
    conflicting: changed.length > 0 || replications.some(({ result }) => result === 'reversed'),
  };
}

function differencesOf(
  folders: Match<Analysis>,
  sharedInstances: number,
  matched: readonly Match<Entrant>[],
): Difference[] {
  const factsOf = (side: 'a' | 'b'): Map<string, string> => {
    const { manifest, contenders } = folders[side];
    const facts = setupOf(manifest);
    const own = manifest.instances.length - sharedInstances;
    if (own > 0) facts.set(`Instances only in ${side.toUpperCase()}`, formatCount(own));
    for (const contender of contenders) {
      const name = matched.find((match) => match[side] === contender)?.a.label ?? contender.label;
      const renamed = name === contender.label ? '' : `, as ${contender.label}`;
      facts.set(`Contender ${name}`, settingsOf(contender) + renamed);
    }
    return facts;
  };
  const [a, b] = [factsOf('a'), factsOf('b')];
  return distinct([...a.keys(), ...b.keys()])
    .map((what) => ({ what, a: a.get(what), b: b.get(what) }))
    .filter((fact) => fact.a !== fact.b);
}
