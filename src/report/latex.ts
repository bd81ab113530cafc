import type { Analysis } from '../analysis/analysis.ts';
import { range } from '../core/lists.ts';
import { detailTables } from './details.ts';
import { instanceTable } from './instance-table.ts';
import { alignedRows, type Table } from './table.ts';
import { rankingTables } from './tables.ts';
import { verdictTable } from './verdict-table.ts';

const MOST_INSTANCES = 2000;
const ROWS_PER_FLOAT = 36;
const CONTENDERS_PER_FLOAT = 5;
/** A table of more characters across spans both columns of a paper that has two. */
const WIDEST_IN_COLUMN = 75;
/** LaTeX holds back only so many floats before it gives up. */
const FLOATS_IN_WAITING = 12;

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

/** The letters beyond ASCII that pdfLaTeX sets in any font encoding. */
const COMMON_LETTERS = /[À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿĀ-ăĆ-ďĚěĞğİıŁ-ňŐ-œŘ-ťŮ-űŹ-ž]/;

export const UNICODE_MACRO = String.raw`% A character that pdfLaTeX may lack is shown by its number. XeLaTeX and LuaLaTeX set the character.
\providecommand{\unicodechar}[2]{\ifdefined\Umathcode#1\else[U+#2]\fi}`;

const PREAMBLE = String.raw`% Needs the package booktabs. With graphicx, a table wider than the line is scaled to fit.
\providecommand{\fitline}[1]{\sbox0{#1}%
  \ifdim\wd0>\linewidth\ifdefined\resizebox\sbox0{\resizebox{\linewidth}{!}{#1}}\fi\fi\usebox0}
${UNICODE_MACRO}`;

/** `tables.tex`: floats to copy from, or to `\input` whole. */
export function latexTables(analysis: Analysis): string {
  return latexTable(
    ...rankingTables(analysis),
    ...analysis.findings.map((finding) => verdictTable(finding, { bySize: false })),
    ...detailTables(analysis),
    instanceTable(analysis, MOST_INSTANCES),
  );
}

/** Tables as booktabs floats, after the macros that they use. */
export function latexTable(...tables: readonly Table[]): string {
  const floats = tables
    .filter(({ rows }) => rows.length > 0)
    .flatMap(pagesOf)
    .map(
      (page, index) => (index > 0 && index % FLOATS_IN_WAITING === 0 ? '\\clearpage\n' : '') + floatOf(page),
    );
  return `${[PREAMBLE, ...floats].join('\n\n')}\n`;
}

/** Cuts a long or wide table into floats that each fit a page. Unlike longtable, that also works in two columns. */
function pagesOf(table: Table): Table[] {
  const { columns, rows, totals = [], leading = columns.length } = table;
  const starts = (length: number, step: number): number[] =>
    range(Math.max(1, Math.ceil(length / step))).map((piece) => piece * step);
  const pages = starts(columns.length - leading, CONTENDERS_PER_FLOAT).flatMap((left) => {
    const narrow = <T>(row: readonly T[]): T[] => [
      ...row.slice(0, leading),
      ...row.slice(leading + left, leading + left + CONTENDERS_PER_FLOAT),
    ];
    return starts(rows.length + totals.length, ROWS_PER_FLOAT).map((top) => {
      const [from, to] = [top - rows.length, top + ROWS_PER_FLOAT - rows.length];
      return {
        columns: narrow(columns),
        rows: rows.slice(top, top + ROWS_PER_FLOAT).map(narrow),
        totals: totals.slice(Math.max(from, 0), Math.max(to, 0)).map(narrow),
      };
    });
  });
  return pages.map((page, index) => ({
    ...page,
    title: pages.length > 1 ? `${table.title} (part ${index + 1} of ${pages.length})` : table.title,
    note: index === 0 ? table.note : '',
  }));
}

function floatOf(table: Table): string {
  const [heading, ...lines] = alignedRows(table, escapeLatex, (text) => `\\textbf{${text}}`).map(
    (row) => `    ${row.join(' & ')} \\\\`,
  );
  const sections = [lines.slice(0, table.rows.length), lines.slice(table.rows.length)];
  const title = /[.?!]$/.test(table.title) ? table.title : `${table.title}.`;
  const float = alignedRows(table)[0]!.join('  ').length > WIDEST_IN_COLUMN ? 'table*' : 'table';
  return [
    `\\begin{${float}}`,
    '  \\centering',
    `  \\caption{${escapeLatex(`${title} ${table.note}`.trimEnd())}}`,
    '  \\smallskip\\small',
    `  \\fitline{\\begin{tabular}{${table.columns.map(({ numeric }) => (numeric ? 'r' : 'l')).join('')}}`,
    '    \\toprule',
    heading,
    ...sections.flatMap((section) => (section.length > 0 ? ['    \\midrule', ...section] : [])),
    '    \\bottomrule',
    '  \\end{tabular}}',
    `\\end{${float}}`,
  ].join('\n');
}

export function escapeLatex(text: string): string {
  return (
    text
      .replace(/-(?=-)|[\\^~<>|`–#$%&_{}]/g, (symbol) =>
        symbol === '-' ? '-{}' : (ESCAPES[symbol] ?? `\\${symbol}`),
      )
      .replace(/\P{ASCII}/gu, (character) =>
        COMMON_LETTERS.test(character)
          ? character
          : `\\unicodechar{${character}}{${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}}`,
      )
      // At the start of a row, these would be taken as an argument of the `\\` before them.
      .replace(/^(\s*)([[*])/, '$1{$2}')
  );
}
