import type { Analysis } from '../analysis/analysis.ts';
import { alignedRows, type Table } from './table.ts';
import { detailTables, rankingTable, verdictTable } from './tables.ts';

const ESCAPES: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '–': '--',
};

const PREAMBLE = String.raw`% Needs the package booktabs. With graphicx, a table wider than the line is scaled to fit.
\providecommand{\fitline}[1]{\sbox0{#1}%
  \ifdim\wd0>\linewidth\ifdefined\resizebox\sbox0{\resizebox{\linewidth}{!}{#1}}\fi\fi\usebox0}`;

/** `tables.tex`: a float for each table, to copy from or to `\input` whole. */
export function latexTables(analysis: Analysis): string {
  const tables = [
    rankingTable(analysis),
    ...analysis.findings.map((finding) => verdictTable(finding, { bySize: false })),
    ...detailTables(analysis),
  ];
  const floats = tables.filter(({ rows }) => rows.length > 0).map(floatOf);
  return `${[PREAMBLE, ...floats].join('\n\n')}\n`;
}

function floatOf(table: Table): string {
  const [heading, ...rows] = alignedRows(table, escapeLatex).map((row) => `    ${row.join(' & ')} \\\\`);
  const title = /[.?!]$/.test(table.title) ? table.title : `${table.title}.`;
  return [
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${escapeLatex(`${title} ${table.note}`)}}`,
    '  \\small',
    `  \\fitline{\\begin{tabular}{${table.columns.map(({ numeric }) => (numeric ? 'r' : 'l')).join('')}}`,
    '    \\toprule',
    heading,
    '    \\midrule',
    ...rows,
    '    \\bottomrule',
    '  \\end{tabular}}',
    '\\end{table}',
  ].join('\n');
}

function escapeLatex(text: string): string {
  return (
    text
      .replace(/-(?=-)|[\\^~<>|`–#$%&_{}]/g, (symbol) =>
        symbol === '-' ? '-{}' : (ESCAPES[symbol] ?? `\\${symbol}`),
      )
      // At the start of a row, these would be taken as an argument of the `\\` before them.
      .replace(/^[[*]/, '{$&}')
  );
}
