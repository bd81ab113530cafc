import type { Analysis } from '../analysis/analysis.ts';
import type { Inquiry } from '../analysis/verdicts.ts';
import { alarmsIn, cautionsIn } from '../analysis/warnings.ts';
import { printable } from '../core/markup.ts';
import type { Chart } from './charts/chart.ts';
import { intervalsNote, leadOf, methodOf, sentencesOf, synopsisOf } from './prose.ts';
import { alignedRows, type Table } from './table.ts';
import { detailTables, failuresTable, rankingTable, setupTable } from './tables.ts';

/** `report.md`, which shows the SVG files beside it. */
export function markdownReport(analysis: Analysis, charts: readonly Chart[]): string {
  const { manifest, findings } = analysis;
  const cautions = [...cautionsIn(analysis), ...manifest.notes];
  const section = (title: string, blocks: string[]): string[] =>
    blocks.length > 0 ? [`## ${title}`, ...blocks] : [];
  const verdicts = findings.flatMap((finding) => answersTo(finding, analysis));
  const blocks = [
    `# ${escapeMarkdown(manifest.config.name)}`,
    `${escapeMarkdown(synopsisOf(manifest))}.`,
    ...alarmsIn(analysis).map((alarm) => `> **${escapeMarkdown(alarm)}**`),
    ...section('Verdicts', verdicts.length > 0 ? [intervalsNote(analysis), ...verdicts] : []),
    ...section('Read with care', cautions.length > 0 ? [cautions.map(bullet).join('\n')] : []),
    ...tableSection(rankingTable(analysis)),
    ...section(
      'Charts',
      charts.map(({ name, title }) => `![${escapeMarkdown(title)}](charts/${name}.svg)`),
    ),
    ...[...detailTables(analysis), failuresTable(analysis)].flatMap(tableSection),
    ...section('Method', methodOf(analysis)),
    ...tableSection(setupTable(analysis)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function answersTo(finding: Inquiry, { manifest }: Analysis): string[] {
  const items = finding.verdicts.map((pair) => {
    const { claim, caveats } = sentencesOf(pair, manifest);
    return bullet(`${claim} ${caveats}`);
  });
  return [`### ${escapeMarkdown(finding.title)}`, escapeMarkdown(leadOf(finding)), items.join('\n')].filter(
    Boolean,
  );
}

function bullet(text: string): string {
  return `- ${escapeMarkdown(text)}`;
}

function tableSection(table: Table): string[] {
  if (table.rows.length === 0) return [];
  const [heading, ...rows] = alignedRows(table, escapeInline);
  const rule = table.columns.map(({ numeric }, column) =>
    (numeric ? '-:' : '--').padStart(heading![column]!.length, '-'),
  );
  const lines = [heading!, rule, ...rows].map((row) => `| ${row.join(' | ')} |`);
  return [`## ${table.title}`, lines.join('\n'), escapeMarkdown(table.note)].filter(Boolean);
}

function escapeInline(text: string): string {
  return text
    .replace(/[\\`*_[\]|~$]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

/** At the start of a block, more characters have a meaning: they open a heading or a list. */
function escapeMarkdown(text: string): string {
  return escapeInline(printable(text).trim())
    .replace(/^[#+-]/, '\\$&')
    .replace(/^(\d+)([.)] )/, '$1\\$2');
}
