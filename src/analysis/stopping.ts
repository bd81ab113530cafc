import { distinct } from '../core/lists.ts';
import type { RunRecord } from '../results/record.ts';
import { entrantsOf } from './attempts.ts';
import { courtOf } from './cases.ts';
import { hearContests, hearField } from './hearings.ts';
import { fieldsOf } from './leagues.ts';
import { looksOf } from './looks.ts';
import { contestsIn, matchQuestion } from './pairs.ts';
import type { Design } from './stages.ts';

/**
 * The labels of the contenders that have a question left after the stages that these records complete.
 * The report replays the same looks, so it gives the verdicts that stopped the sweep.
 */
export function stillOpen(results: { manifest: Design; records: readonly RunRecord[] }): string[] {
  const { config } = results.manifest;
  const court = courtOf(results.manifest, results.records);
  const entrants = entrantsOf(court, results.records);
  const looks = looksOf(court);
  const asked = contestsIn(config.questions.map((question) => matchQuestion(question, entrants)));
  const rulings =
    asked.length > 0
      ? hearContests(court, asked, looks)
      : [...fieldsOf(config, entrants).values()].flatMap((field) => hearField(court, field, looks));
  // With nothing to compare, nothing is ever settled.
  if (rulings.length === 0) return entrants.map(({ label }) => label);
  const open = rulings.filter(({ look }) => look.last);
  return distinct(open.flatMap(({ verdict: { a, b } }) => [a.label, b.label]));
}
