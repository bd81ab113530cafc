import type { Comparison } from '../analysis/compare.ts';
import { factsOf } from '../analysis/metrics.ts';
import { shortNames } from '../analysis/names.ts';
import type { Replication } from '../analysis/replication.ts';
import { decisionIn } from '../analysis/sentences.ts';
import type { Verdict } from '../analysis/verdicts.ts';
import { formatInterval, formatLimit, formatNumber, formatSizes } from '../analysis/wording.ts';
import { counted } from '../core/lines.ts';
import { groupBy } from '../core/lists.ts';
import { printable } from '../core/markup.ts';
import { count, measurement, tableOf } from './table.ts';
import { formatTable } from './terminal.ts';

const MOST_ANSWERS = 20;

const RESULTS: Readonly<Record<Replication['result'], string>> = {
  replicated: 'replicated',
  reversed: 'REVERSED',
  differs: 'not replicated',
  inconclusive: 'inconclusive in both',
};

/** What `encbench compare A B` prints, without a final newline. */
export function formatComparison(comparison: Comparison): string {
  return [setup, speed, answers, verdicts, conclusion].map((section) => section(comparison)).join('\n\n');
}

function setup({ differences }: Comparison): string {
  if (differences.length === 0) return 'Set-up: the same in A and B.';
  const lines = differences.flatMap(({ what, a, b }) => [
    `  ${what}`,
    `    A: ${a ?? 'none'}`,
    `    B: ${b ?? 'none'}`,
  ]);
  return ['Set-up that differs', ...lines].map(printable).join('\n');
}

function speed({ speeds, limitMs, sharedInstances }: Comparison): string {
  if (speeds.length === 0) return 'Speed: A and B share no contender.';
  if (sharedInstances === 0) return 'Speed: A and B share no instance.';
  const title = `Speed: total time in B over that in A, up to a limit of ${formatLimit(limitMs)} (below 1, B is faster)`;
  const table = tableOf(title, '', speeds, [
    ['Contender', ({ label }) => label],
    ['Instances', ({ instances }) => count(instances)],
    ['Solved in A', ({ solved }) => count(solved.a)],
    ['Solved in B', ({ solved }) => count(solved.b)],
    ['Ratio', ({ ratio }) => measurement(ratio)],
    ['95% interval', (change) => ({ text: formatInterval(change) ?? '–', value: change.low ?? change.high })],
  ]);
  return `${title}\n${formatTable(table).replace(/^/gm, '  ')}`;
}

function answers({ changedAnswers, sharedInstances }: Comparison): string {
  const shared = counted(sharedInstances, 'shared instance');
  if (changedAnswers.length === 0) return `Answers: none changed on ${shared}.`;
  const lines = changedAnswers
    .slice(0, MOST_ANSWERS)
    .map(({ instance, a, b }) => `  ${instance}: A has ${a}, B has ${b}`);
  if (changedAnswers.length > MOST_ANSWERS) lines.push(`  and ${changedAnswers.length - MOST_ANSWERS} more`);
  return [`Answers: ${changedAnswers.length} CHANGED on ${shared}`, ...lines].map(printable).join('\n');
}

/** A verdict for one size or family is shown only if it was reversed. */
function verdicts({ replications }: Comparison): string {
  const shown = replications.filter(({ a, result }) => !(a.band || a.group) || result === 'reversed');
  if (shown.length === 0) return 'Verdicts: none to compare.';
  const tally = [...groupBy(shown, ({ result }) => RESULTS[result])].map(
    ([word, group]) => `${group.length} ${word}`,
  );
  const lines = [...groupBy(shown, ({ question }) => question)].flatMap(([question, group]) => [
    `  ${question}`,
    ...group.flatMap(describe),
  ]);
  return [`Verdicts: ${tally.join(', ')}`, ...lines].map(printable).join('\n');
}

function describe({ a, b, result }: Replication): string[] {
  const names = shortNames(a);
  const scope = [factsOf(a.metric).name, names.shared, a.group, a.band && `size ${formatSizes(a.band)}`];
  const found = (verdict: Verdict): string =>
    verdict.leaning === null
      ? 'nothing to compare'
      : `${decisionIn(verdict, names)}, ${verdict.ratio === null ? 'only bounds' : `ratio ${formatNumber(verdict.ratio)}`} (${formatInterval(verdict) ?? 'no interval'})`;
  return [
    `    ${RESULTS[result]}: ${names.a} against ${names.b} (${scope.filter(Boolean).join(', ')})`,
    `        A: ${found(a)}; B: ${found(b)}`,
  ];
}

function conclusion({ conflicting }: Comparison): string {
  return conflicting ? 'A and B conflict.' : 'A and B do not conflict.';
}
