import { analyseResults } from '../analysis/analysis.ts';
import { printable } from '../core/markup.ts';
import type { Results } from '../results/results.ts';
import { intervalsNote, leadOf, sentencesOf, synopsisOf } from './prose.ts';
import { alignedRows, type Table } from './table.ts';
import { rankingTable } from './tables.ts';

/** The ranked table and the verdicts, without a final newline. */
export function formatOverview(results: Results): string {
  const analysis = analyseResults(results);
  const { manifest, findings } = analysis;
  const heading = `${printable(manifest.config.name)}: ${synopsisOf(manifest)}`;
  if (results.records.length === 0) return `${heading}\n\nNo run has finished yet.`;

  const ranking = rankingTable(analysis);
  const answers = findings.map((finding) => {
    const lines = finding.verdicts.flatMap((pair) => {
      const { claim, caveats } = sentencesOf(pair, manifest);
      return caveats ? [`  ${claim}`, `      ${caveats}`] : `  ${claim}`;
    });
    return [printable(finding.title), leadOf(finding), ...lines].filter(Boolean).join('\n');
  });
  const footer = findings.length > 0 ? [intervalsNote(analysis)] : [];
  return [heading, formatTable(ranking), ranking.note.replace('. ', '.\n'), ...answers, ...footer].join(
    '\n\n',
  );
}

export function formatTable(table: Table): string {
  const [heading, ...rows] = alignedRows(table);
  const rule = heading!.map((title) => '─'.repeat(title.length));
  return [heading!, rule, ...rows].map((row) => row.join('  ').trimEnd()).join('\n');
}
