import { groupBy, range } from '../core/lists.ts';
import type { ContenderEntry, InstanceEntry } from '../results/manifest.ts';
import { type Court, partOf } from './cases.ts';
import type { Ruling } from './hearings.ts';
import { stepDown } from './holm.ts';
import type { Matchup, Pair } from './pairs.ts';
import { sizeBands } from './sizes.ts';
import { trendOf } from './trend.ts';
import { judge, type Scope, type Verdict } from './verdicts.ts';

export interface PairVerdicts {
  readonly overall: Verdict;
  /** Empty if all instances have one size. */
  readonly bySize: readonly Verdict[];
  /** By family, unless a view groups otherwise. */
  readonly byGroup: readonly Verdict[];
}

/** A question with its answers, in the order of its pairs. */
export interface Inquiry extends Matchup {
  readonly verdicts: readonly PairVerdicts[];
}

/** Groups instances, or else contenders: a pair then has a row if both its sides are in one group. */
export interface Grouping {
  readonly key: string;
  readonly ofInstance?: (instance: InstanceEntry) => string | undefined;
  readonly ofContender?: (contender: ContenderEntry) => string | undefined;
}

export const BY_FAMILY: Grouping = { key: 'family', ofInstance: ({ family }) => family };

export interface Part extends Scope {
  readonly positions: readonly number[];
}

/** The sizes and the groups of instances that each get a row. */
export function partsOf({ instances }: Court, { key, ofInstance }: Grouping): Part[] {
  const bands = sizeBands(instances);
  const groups = groupBy(range(instances.length), (position) => ofInstance?.(instances[position]!));
  return [
    ...(bands.length > 1 ? bands.map((band) => ({ band, positions: band.positions })) : []),
    ...[...groups].flatMap(([name, positions]) =>
      name === undefined ? [] : { group: `${key}=${name}`, positions },
    ),
  ];
}

/**
 * Adds to each overall verdict the rows for sizes and groups, on the same instances. These rows are one
 * family, widened for every row that the `pairs` comparisons could have.
 */
export function breakDown(
  court: Court,
  rulings: readonly Ruling[],
  pairs: number,
  by: Grouping,
): PairVerdicts[] {
  const parts = partsOf(court, by);
  const cases = rulings.map(({ heard }) => parts.map(({ positions }) => partOf(court, heard, positions)));
  const sizes = stepDown(
    cases.flatMap((own, index) =>
      own.map(({ estimate }) => ({ chance: estimate.chance, risk: rulings[index]!.look.risk })),
    ),
    (successes) => pairs * (1 + parts.length) - successes,
  );
  return rulings.map(({ heard, verdict: overall }, index) => {
    const { risk, comparisons } = overall;
    const rows = parts.map(({ band, group }, part) =>
      judge(
        court,
        cases[index]![part]!,
        { risk, comparisons: sizes[index * parts.length + part]! },
        { band, group },
      ),
    );
    const bySize = rows.filter(({ band }) => band);
    const shared = groupOfBoth(overall, by);
    return {
      overall: { ...overall, trend: trendOf(heard, bySize, risk / comparisons, court.config.margin) },
      bySize,
      byGroup: shared ? [{ ...overall, group: shared }] : rows.filter(({ group }) => group),
    };
  });
}

function groupOfBoth({ a, b }: Pair, { key, ofContender }: Grouping): string | undefined {
  const name = ofContender?.(a);
  return name !== undefined && name === ofContender?.(b) ? `${key}=${name}` : undefined;
}

/** A pair's rows, in the order of `verdicts.csv`. */
export function rowsOf({ overall, bySize, byGroup }: PairVerdicts): Verdict[] {
  return [overall, ...bySize, ...byGroup];
}
