import type { Analysis } from './analysis.ts';
import type { Entrant } from './attempts.ts';
import { caseOf, partOf } from './cases.ts';
import { BY_FAMILY, partsOf, rowsOf } from './inquiries.ts';
import type { Match } from './matching.ts';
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
    const { court, looks } = folders[there];
    const parts = partsOf(court, BY_FAMILY);
    const everything = looks.at(-1)!.positions;
    const rows = folders[here].findings.flatMap(({ title, verdicts }) =>
      verdicts.flatMap(rowsOf).map((verdict) => ({ title, verdict })),
    );
    return rows.flatMap(({ title, verdict }) => {
      const { metric, band, group, comparisons } = verdict;
      const a = matched.find((match) => match[here] === verdict.a);
      const b = matched.find((match) => match[here] === verdict.b);
      const part = parts.find(
        (other) => other.group === group && other.band?.from === band?.from && other.band?.to === band?.to,
      );
      if (!a || !b || ((band || group) && !part)) return [];
      const key = JSON.stringify([[a.a.label, b.a.label].sort(), metric, band?.from, group]);
      if (seen.has(key)) return [];
      seen.add(key);
      const whole = caseOf(court, { a: a[there], b: b[there], metric }, part?.positions ?? everything);
      const heard = part ? partOf(court, whole, part.positions) : whole;
      // Where the other sweep stopped early, it may have done so at any look.
      const again = judge(court, heard, { risk: looks[0]!.risk, comparisons }, { band: part?.band, group });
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
