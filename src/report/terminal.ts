import { type Analysis, analyseResults } from '../analysis/analysis.ts';
import { headlineOf } from '../analysis/best.ts';
import { printable } from '../core/markup.ts';
import type { Results } from '../results/results.ts';
import { checksOf, intervalsNote, leadOf, sentencesOf, synopsisOf } from './prose.ts';
import { alignedRows, type Table } from './table.ts';
import { rankingTables } from './tables.ts';

/** The best, the ranked tables and the verdicts, without a final newline. */
export function formatOverview(results: Results | Analysis): string {
  const analysis = 'records' in results ? analyseResults(results) : results;
  const { manifest, findings } = analysis;
  const heading = `${printable(manifest.config.name)}: ${synopsisOf(analysis)}`;
  if (analysis.ranking.every(({ instances }) => instances === 0))
    return `${heading}\n\nNo run has finished yet.`;

  const rankings = rankingTables(analysis).flatMap((table, _, all) => [
    (all.length > 1 ? `${table.title}\n` : '') + formatTable(table),
    inLines(table.note),
  ]);
  const answers = findings.map((finding) => {
    const lines = finding.verdicts.flatMap((pair) => {
      const { claim, caveats } = sentencesOf(pair, manifest);
      return caveats ? [`  ${claim}`, `      ${caveats}`] : `  ${claim}`;
    });
    return [printable(finding.title), leadOf(finding), ...lines].filter(Boolean).join('\n');
  });
  const footer = findings.length > 0 ? [inLines(intervalsNote(analysis))] : [];
  const checks = checksOf(analysis).join('\n');
  return [heading, ...headlineOf(analysis), ...rankings, checks, ...answers, ...footer]
    .filter(Boolean)
    .join('\n\n');
}

/** A line for each sentence. */
function inLines(paragraph: string): string {
  return paragraph.replaceAll('. ', '.\n');
}

export function formatTable(table: Table): string {
  const [heading, ...rows] = alignedRows(table);
  const rule = heading!.map((title) => '─'.repeat(title.length));
  return [heading!, rule, ...rows].map((row) => row.join('  ').trimEnd()).join('\n');
}
