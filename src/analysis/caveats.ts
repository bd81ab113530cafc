import { counted } from '../core/lines.ts';
import type { ResolvedConfig } from '../results/manifest.ts';
import { FAMILIES_TO_GENERALISE } from './estimate.ts';
import { otherSide, type Setbacks } from './evidence.ts';
import { factsOf } from './metrics.ts';
import type { Names } from './names.ts';
import { INSTANCES_FOR_EQUIVALENCE, type Objection } from './objections.ts';
import { NO_SOLUTION_PENALTY } from './readings.ts';
import type { Shortfall } from './shortfall.ts';
import type { Verdict } from './verdicts.ts';
import { formatCount, formatLimit, formatNumber } from './wording.ts';

export const OBJECTIONS: Readonly<Record<Objection, string>> = {
  'wrong-answers': 'Wrong answers rule out a favourable verdict.',
  'disputed-answers': 'An answer of theirs is in dispute, so either could be wrong.',
  'families-disagree': 'The families disagree in direction, so there is no overall winner.',
  'parts-differ': 'They are alike only on average: at some size, or in some family, one clearly leads.',
  'hidden-difference': 'The unsolved instances could hide a difference.',
  'too-few': `They look alike, but it takes ${INSTANCES_FOR_EQUIVALENCE} instances to call them equivalent.`,
  'solves-fewer': 'The side that looks better gave up more often than chance explains, so it does not win.',
  'survivors-only': 'The side that looks better solved fewer, so the instances left out could overturn it.',
};

/** What a reader must know beside the claim. Empty if every run went well and the verdict is settled. */
export function caveatsOf(verdict: Verdict, names: Names, config: ResolvedConfig): string {
  const { setbacks, instances, leftOut, objection, shortfall } = verdict;
  const tally = (kind: keyof Setbacks, what: string): string | false => {
    const [a, b] = [setbacks.a[kind], setbacks.b[kind]];
    return a + b > 0 && `${what}: ${formatCount(a)} for ${names.a}, ${formatCount(b)} for ${names.b}.`;
  };
  return [
    tradeOffIn(verdict, names, config),
    tally('timeouts', 'Timeouts'),
    tally('failures', 'Failures'),
    boundsIn(verdict, config),
    tally('unsupported', 'Unsupported'),
    leftOut > 0 &&
      `Left out, with no value to compare: ${counted(leftOut, 'instance')}.${instances > 0 ? ' The ratio speaks only of the rest.' : ''}`,
    objection && OBJECTIONS[objection],
    reachIn(verdict),
    shortfall && adviceOn(shortfall),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Faster on some instances, and no answer on others. */
export function tradeOffIn(verdict: Verdict, names: Names, { margin }: ResolvedConfig): string | false {
  const { metric, exactRatio, setbacks, instances, bounded } = verdict;
  if (factsOf(metric).unsolved !== 'limit' || exactRatio === null) return false;
  const [side, factor] = exactRatio < 1 ? (['a', 1 / exactRatio] as const) : (['b', exactRatio] as const);
  const rival = otherSide(side);
  return (
    factor > margin &&
    setbacks[side].alone > setbacks[rival].alone &&
    `${names[side]} is faster by a factor of ${formatNumber(factor)} on the ${counted(instances - bounded, 'instance')} ` +
      `that both solve, but fails on ${formatCount(setbacks[side].alone)} that ${names[rival]} solves.`
  );
}

function boundsIn({ metric, bounded }: Verdict, { limits }: ResolvedConfig): string | false {
  const where = `On ${counted(bounded, 'instance')}`;
  return (
    bounded > 0 &&
    (factsOf(metric).signed
      ? `${where} one side has no solution, which counts as at least ${NO_SOLUTION_PENALTY} times worse.`
      : `${where} the ${formatLimit(limits.timeout_ms)} limit leaves only a bound on the ratio.`)
  );
}

/** Of which families the row over everything speaks. */
function reachIn({ families, band, group }: Verdict): string | false {
  if (families === 0 || band || group) return false;
  if (families >= FAMILIES_TO_GENERALISE) return `The ${families} families are treated as clusters.`;
  return `It speaks of ${families === 1 ? 'this family' : `these ${families} families`} only.`;
}

function adviceOn({ instances, source }: Shortfall): string {
  if (instances === null)
    return 'The ratio is so near the margin that hardly any number of instances would settle it.';
  const remedy = {
    instances: '',
    families: ', if they come from new families',
    processes: ', with more repetitions too, since its processes differ',
  }[source];
  return `About ${counted(instances, 'more instance')} would settle it${remedy}.`;
}
