import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { analyseResults } from '../analysis/analysis.ts';
import { unguard } from '../results/csv.ts';
import { HOSTILE_LABELS, hostileResults, simulatedResults, simulatedStudy } from '../testing/results.ts';
import { latexTables } from './latex.ts';
import { markdownReport } from './markdown.ts';
import { summaryCsv, verdictsCsv } from './spreadsheets.ts';
import { formatOverview } from './terminal.ts';

describe('a study', () => {
  const study = analyseResults(simulatedStudy());

  test('has a row of summary.csv for each contender, with what was not measured empty', () => {
    const rows = parse(summaryCsv(study), { columns: true });
    expect(rows).toHaveLength(20);
    const pruning = rows.find(({ label }) => label === 'edge-dlx/dlx loop=check rules=prune');
    expect(pruning).toMatchObject({ options: 'loop=check rules=prune', solved: '30', conflicts: '' });
    const [, clue, degree] = /^clue=(\d+) degree=(\d+)$/.exec(pruning.removals_by_rule);
    expect(Number(degree)).toBe(3 * clue);
  });

  test('has the row for all sizes first in verdicts.csv', () => {
    const csv = verdictsCsv(study);
    expect(csv).toMatch(/^question,a,b,metric,size,instances,ratio,low,high,verdict,/);
    const rows = parse(csv, { columns: true });
    expect(rows).toHaveLength(40 * 4);
    expect(rows.slice(0, 5).map(({ size, instances }) => `${size}:${instances}`)).toEqual([
      ':30',
      '25:10',
      '49:10',
      '100:10',
      ':30',
    ]);
    expect(rows[0]).toMatchObject({ a: 'edge-dlx/dlx loop=check rules=validate', verdict: 'b-better' });
  });
});

test('the overview ranks the contenders and states the verdict', () => {
  const results = simulatedResults({
    contenders: ['slow', 'quick'],
    sizes: [9, 9, 9],
    run: ({ label, index }) => (label === 'quick' ? [10, 20, 1000] : [100, 200, 20_000])[index],
  });
  expect(formatOverview(results)).toBe(
    `simulated: 2 contenders on 3 instances of puzzle, task unique, 10 s limit

#  Contender     Solved  Timeouts   PAR-2   Median  Geo. mean  Fastest on
─  ────────────  ──────  ────────  ──────  ───────  ─────────  ──────────
1  quick            3/3         0  343 ms  20.0 ms    14.1 ms           3
2  slow             2/3         1  6.77 s   200 ms     141 ms           0
   virtual best     3/3         0  343 ms  20.0 ms    14.1 ms           –

PAR-2 is the mean time, with twice the 10 s limit for an unsolved instance.
The geometric mean is over the 2 commonly solved instances.

How does each contender compare with the best?
  quick beats slow in total time by a factor of 10.0 (10.0 to 10.0, 3 instances).
      Timeouts: 1 for slow, 0 for quick. Times are capped at the 10 s limit.

Brackets hold 95% intervals.`,
  );
});

describe("a user's text stays text", () => {
  const hostile = analyseResults(hostileResults());

  test('in CSV', () => {
    const summary = parse(summaryCsv(hostile), { columns: true });
    expect(summary.map(({ label }) => unguard(label)).sort()).toEqual(HOSTILE_LABELS.toSorted());
    const fields = [...parse(summaryCsv(hostile)), ...parse(verdictsCsv(hostile))].flat();
    expect(fields.filter((field) => /^[=+@-]/.test(field))).toEqual([]);
  });

  test('in LaTeX', () => {
    const latex = latexTables(hostile);
    expect(latex).toContain('50\\%\\_\\&');
    expect(latex).toContain('\\textless{}img src=x onerror=alert(1)\\textgreater{}');
    expect(latex).toContain('{[}a](b) \\textbar{} \\textbackslash{}x\\{y\\}');
    for (const [, columns, body] of latex.matchAll(/\\begin\{tabular\}\{(\w+)\}(.*?)\\end\{tabular\}/gs)) {
      const rows = body.split('\n').filter((line) => line.endsWith('\\\\'));
      for (const row of rows) expect(row.split(/(?<!\\)&/)).toHaveLength(columns.length);
    }
  });

  test('in Markdown', () => {
    const markdown = markdownReport(hostile, []);
    expect(markdown.replaceAll('\n', '')).not.toMatch(/[<\p{Cc}]/u);
    expect(markdown).toContain('\\[a\\](b) \\| \\\\x{y}');
  });

  test('in the terminal', () => {
    const label = 'red\u001b[31m\r\u009b\u202etext';
    const questions = [{ title: label, axis: 'label', values: [label, 'b'], metric: 'total_ms' }];
    const results = simulatedResults({
      name: label,
      contenders: [label, 'b'],
      sizes: [1, 1],
      questions,
      run: () => 1,
    });
    expect(formatOverview(results)).toContain('red[31m text');
    expect(formatOverview(results).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});
