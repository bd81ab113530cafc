import type { Analysis } from './analysis.ts';
import type { Entrant } from './attempts.ts';
import type { Match } from './matching.ts';
import { sizeBands } from './sizes.ts';
import { judge, type Verdict, winnerOf } from './verdicts.ts';

/** The verdict on one pair, in each of two folders. */
export interface Replication extends Match<Verdict> {
  readonly question: string;
  /** `reversed` takes a winner in both folders; any other change is `differs`. */
  readonly result: 'replicated' | 'reversed' | 'differs' | 'inconclusive';
}

/**
 * Every verdict of either folder is judged afresh in the other, on that folder's own instances.
 * Looking it up would not do: the other may have asked other questions, or found another best.
 */
export function replicationsOf(folders: Match<Analysis>, matched: readonly Match<Entrant>[]): Replication[] {
  const seen = new Set<string>();
  const from = (here: 'a' | 'b', there: 'a' | 'b'): Replication[] => {
    const { manifest } = folders[there];
    const bands = sizeBands(manifest.instances);
    const rows = folders[here].findings.flatMap(({ title, verdicts }) =>
      verdicts.flatMap(({ overall, bySize }) => [overall, ...bySize]).map((verdict) => ({ title, verdict })),
    );
    return rows.flatMap(({ title, verdict }) => {
      const a = matched.find((match) => match[here] === verdict.a);
      const b = matched.find((match) => match[here] === verdict.b);
      const band = bands.find(({ from, to }) => from === verdict.band?.from && to === verdict.band.to);
      if (!a || !b || (verdict.band && !band)) return [];
      const key = JSON.stringify([[a.a.label, b.a.label].sort(), verdict.metric, band?.from]);
      if (seen.has(key)) return [];
      seen.add(key);
      const again = judge(manifest, { a: a[there], b: b[there] }, verdict.metric, verdict.comparisons, band);
      const both = here === 'a' ? { a: verdict, b: again } : { a: again, b: verdict };
      return { question: title, ...both, result: resultOf(verdict, again) };
    });
  };
  return [...from('a', 'b'), ...from('b', 'a')];
}

function resultOf(one: Verdict, other: Verdict): Replication['result'] {
  if (one.decision !== other.decision) return winnerOf(one) && winnerOf(other) ? 'reversed' : 'differs';
  return one.decision === 'inconclusive' ? 'inconclusive' : 'replicated';
}
