import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { analyseResults } from '../analysis/analysis.ts';
import { range } from '../core/lists.ts';
import { needs } from '../testing/programs.ts';
import { HOSTILE_LABELS, hostileResults, simulatedResults, simulatedStudy } from '../testing/results.ts';
import { latexTables } from './latex.ts';
import { latexMacros } from './macros.ts';

const longResults = () =>
  simulatedResults({
    contenders: [...HOSTILE_LABELS, '编码 é µ « 🙂', '编 é µ « 🙂', '*^~`--"'],
    sizes: range(1000).map((index) => 4 + (index % 3)),
    facts: (index) => ({ family: ['[x]', '#1'][index % 2] }),
    run: ({ label, index }) => (index % 50 === 0 ? 1e9 : label.length + (index % 7)),
  });

test('a macro is named after the labels and the metric', () => {
  const run = ({ label }) => (label === 'cp' ? 1 : 4);
  const macros = latexMacros(
    analyseResults(simulatedResults({ contenders: ['order-2', 'cp'], sizes: [9, 9], run })),
  );
  expect(macros).toContain('\\newcommand{\\verdictOrderTwoVsCpTotalMsRatio}{4.00}');
  expect(macros).toContain('\\newcommand{\\verdictOrderTwoVsCpTotalMsDecision}{cp better}');
});

test.runIf(needs('pdflatex', 'apt install texlive-latex-recommended')).for([
  ['hostile labels', hostileResults, 'onecolumn'],
  ['a long table', longResults, 'onecolumn'],
  ['20 contenders', simulatedStudy, 'onecolumn'],
  ['two columns', simulatedStudy, 'twocolumn'],
])('pdflatex sets the tables and every macro, with %s', { timeout: 60_000 }, async ([, results, layout]) => {
  const folder = mkdtempSync(join(tmpdir(), 'encbench-latex-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const analysis = analyseResults(results());
  const macros = latexMacros(analysis);
  const uses = [...macros.matchAll(/^\\newcommand\{(\\\w+)\}/gm)].map(([, name]) => `${name}\\par`);
  const measuring = String.raw`\newcommand{\fitline}[1]{\sbox0{#1}\typeout{FIT \the\wd0/\the\linewidth}\usebox0}`;
  const measured = results === simulatedStudy;
  writeFileSync(join(folder, 'tables.tex'), (measured ? measuring : '') + latexTables(analysis));
  writeFileSync(join(folder, 'verdicts.tex'), macros);
  const paper = String.raw`\documentclass[${layout}]{article}\usepackage{booktabs,graphicx}\input{verdicts}
    \begin{document}${uses.join('\n')}\input{tables}\end{document}`;
  writeFileSync(join(folder, 'paper.tex'), paper);

  const flags = ['-halt-on-error', '-interaction=nonstopmode', '-draftmode'];
  const { stdout } = await execa('pdflatex', [...flags, 'paper.tex'], { cwd: folder });
  expect(uses.length).toBeGreaterThan(20);
  expect(stdout).not.toMatch(/Float too large|Overfull \\vbox/);
  // Text of 9 pt stays at about 7 pt when its table is scaled to the line.
  const sizes = [...stdout.matchAll(/FIT ([\d.]+)pt\/([\d.]+)/g)].map(
    ([, width, line]) => (9 * line) / width,
  );
  expect(sizes.length > 0).toBe(measured);
  expect(Math.min(...sizes)).toBeGreaterThan(6.8);
});
