import type { Manifest } from '../results/manifest.ts';
import type { Results } from '../results/results.ts';
import { contendersOf, type Entrant } from './attempts.ts';
import { matchBest, matchQuestion } from './pairs.ts';
import { type Summary, summarise } from './summary.ts';
import { answerQuestions, type Inquiry } from './verdicts.ts';

/** All that is worked out from the records. Every report is a view of it. */
export interface Analysis extends Summary {
  readonly manifest: Manifest;
  /** In the config's order. */
  readonly contenders: readonly Entrant[];
  readonly findings: readonly Inquiry[];
}

/** The overview, the warnings and the reports all ask for the same analysis, which is large for a large sweep. */
const known = new WeakMap<Results, Analysis>();

export function analyseResults(results: Results): Analysis {
  if (!known.has(results)) known.set(results, analyseAfresh(results));
  return known.get(results)!;
}

function analyseAfresh(results: Results): Analysis {
  const { manifest } = results;
  const { questions } = manifest.config;
  const contenders = contendersOf(results);
  const summary = summarise(manifest, contenders);
  const matchups =
    questions.length > 0
      ? questions.map((question) => matchQuestion(question, contenders))
      : matchBest(summary);
  return { manifest, contenders, ...summary, findings: answerQuestions(manifest, matchups) };
}

export { analyseResults as analyse };
