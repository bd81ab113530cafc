import { distinct, sumOf } from '../core/lists.ts';
import type { InstanceEntry, Manifest } from '../results/manifest.ts';
import type { Results } from '../results/results.ts';
import { type Entrant, entrantsOf } from './attempts.ts';
import { type Court, courtOf } from './cases.ts';
import { type Growth, growthsOf } from './growth.ts';
import { hearContests, hearField, type Ruling } from './hearings.ts';
import { pairsAmong } from './holm.ts';
import { BY_FAMILY, breakDown, type Grouping, type Inquiry } from './inquiries.ts';
import { fieldsOf } from './leagues.ts';
import { type Look, looksOf } from './looks.ts';
import { contestsIn, type Matchup, matchField, matchQuestion } from './pairs.ts';
import { sizeBands } from './sizes.ts';
import { type League, leagueOf, type Standing } from './summary.ts';
import type { Verdict } from './verdicts.ts';

/** What a view adds to the config's questions, metric and margin. */
export interface Angle {
  readonly by?: Grouping | undefined;
  /** The label of a contender to compare the others with. */
  readonly baseline?: string | undefined;
  /** The labels of contenders that were wrong on instances that the view leaves out. */
  readonly distrusted?: readonly string[] | undefined;
  /** The sweep's instances, where the view keeps only some of them. */
  readonly planned?: readonly InstanceEntry[] | undefined;
}

/** All that is worked out from the records. Every report shows a part of it. */
export interface Analysis {
  readonly manifest: Manifest;
  readonly court: Court;
  /** In the config's order. */
  readonly contenders: readonly Entrant[];
  /** Each with the verdicts on its contenders against its best, in the order of the ranking. */
  readonly leagues: readonly (League & { readonly againstBest: readonly Verdict[] })[];
  /** League after league. */
  readonly ranking: readonly Standing[];
  readonly findings: readonly Inquiry[];
  readonly growth: readonly Growth[];
  readonly looks: readonly Look[];
  readonly common: League['common'];
  readonly virtualBest: League['virtualBest'];
}

export function analyseResults({ manifest, records }: Results, angle: Angle = {}): Analysis {
  const { config } = manifest;
  const court = courtOf(manifest, records);
  const contenders = entrantsOf(manifest, records, angle.distrusted);
  const looks = looksOf(manifest, angle.planned);
  const fields = [...fieldsOf(config, contenders)].map(([name, field]) => {
    const league = leagueOf(manifest, name, field);
    const started = league.ranking.filter(({ instances }) => instances > 0).map(({ contender }) => contender);
    const rulings = hearField(court, started, looks);
    rulings.sort((one, other) => started.indexOf(one.verdict.a) - started.indexOf(other.verdict.a));
    return { league, field, rulings };
  });
  const rulingsOnBest = fields.flatMap(({ rulings }) => rulings);

  const asked = [
    ...config.questions.map((question) => matchQuestion(question, contenders)),
    ...fields.flatMap(({ field }) => matchBaseline(config.metric, field, angle.baseline)),
  ];
  const unasked = fields.flatMap(({ league, rulings }) => matchBest(config.metric, league, rulings));
  const onBest = answer(court, unasked, rulingsOnBest, angle);
  const findings =
    asked.length > 0 ? answer(court, asked, hearContests(court, contestsIn(asked), looks), angle) : onBest;
  const againstBest = onBest.flatMap(({ verdicts }) => verdicts.map(({ overall }) => overall));
  const metrics =
    sizeBands(manifest.instances).length > 2 ? [config, ...asked].map(({ metric }) => metric) : [];
  const ranking = fields.flatMap(({ league }) => league.ranking);
  return {
    ...{ manifest, court, contenders, ranking, findings, looks },
    leagues: fields.map(({ league, field }) => ({
      ...league,
      againstBest: againstBest.filter(({ a }) => field.includes(a)),
    })),
    growth: distinct(metrics).flatMap((metric) =>
      ranking.flatMap(({ contender }) => growthsOf(manifest, contender, metric)),
    ),
    common: fields[0]?.league.common ?? [],
    virtualBest: fields[0]!.league.virtualBest,
  };
}

function matchBaseline(metric: string, field: readonly Entrant[], label: string | undefined): Matchup[] {
  const b = field.find((entrant) => entrant.label === label);
  if (!b || field.length < 2) return [];
  const pairs = field.filter((a) => a !== b).map((a) => ({ a, b }));
  return [matchField(`How does each contender compare with ${label}?`, metric, pairs, false)];
}

/** What is asked when the config asks nothing. */
function matchBest(metric: string, { name }: League, rulings: readonly Ruling[]): Matchup[] {
  const pairs = rulings.map(({ verdict: { a, b } }) => ({ a, b }));
  const title = `How does each contender compare with the best${name && ` for ${name}`}?`;
  return pairs.length > 0 ? [matchField(title, metric, pairs, true)] : [];
}

/** `rulings` are in the order of the matchups' pairs. */
function answer(
  court: Court,
  matchups: readonly Matchup[],
  rulings: readonly Ruling[],
  { by }: Angle,
): Inquiry[] {
  const comparisons = sumOf(matchups, ({ pairs, picked }) =>
    picked ? pairsAmong(pairs.length + 1) : pairs.length,
  );
  const verdicts = breakDown(court, rulings, comparisons, by ?? BY_FAMILY);
  return matchups.map((matchup) => ({ ...matchup, verdicts: verdicts.splice(0, matchup.pairs.length) }));
}
