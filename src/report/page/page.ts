import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Analysis } from '../../analysis/analysis.ts';
import { alarmsIn, cautionsIn } from '../../analysis/warnings.ts';
import type { StoredInstance } from '../../results/results.ts';
import type { Chart } from '../charts/chart.ts';
import { intervalsNote, methodOf, synopsisOf } from '../prose.ts';
import { detailTables, failuresTable, rankingTable, setupTable } from '../tables.ts';
import { drawCharts, makeTablesSortable } from './browser.ts';
import { explorerSection } from './explorer.ts';
import { Html, html, scriptCalling } from './html.ts';
import { findingCard, tableCard } from './parts.ts';
import { STYLE } from './style.ts';

/** The page may fetch nothing. Vega compiles its expressions, which takes `unsafe-eval`. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:";

/** `report.html`: one file that needs no network. */
export function htmlReport(
  analysis: Analysis,
  charts: readonly Chart[],
  stored: readonly StoredInstance[],
): string {
  const { manifest } = analysis;
  const sections = sectionsOf(analysis, charts, stored);
  const specs = charts.map(({ name, spec }) => ({ name, spec }));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${manifest.config.name} · encbench</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<header>
  <p class="eyebrow">encbench report · ${manifest.started.slice(0, 10)}</p>
  <h1>${manifest.config.name}</h1>
  <p>${synopsisOf(manifest)}</p>
</header>
<nav><div>${sections.map(({ title }) => html`<a href="#${title.toLowerCase()}">${title}</a>`)}</div></nav>
<main>
${alarmsIn(analysis).map((alarm) => html`<p class="alarm" role="alert">${alarm}</p>`)}
${sections.map(({ title, body }) => html`<section id="${title.toLowerCase()}"><h2>${title}</h2>${body}</section>\n`)}
</main>
${scriptCalling(makeTablesSortable)}
${charts.length > 0 && [['vega', 'vega-lite', 'vega-embed'].map(libraryScript), scriptCalling(drawCharts, specs)]}
</body>
</html>
`.markup;
}

/** Those that have something to show. */
function sectionsOf(
  analysis: Analysis,
  charts: readonly Chart[],
  stored: readonly StoredInstance[],
): { title: string; body: Html }[] {
  const { manifest, findings } = analysis;
  const cautions = [...cautionsIn(analysis), ...manifest.notes];
  const details = detailTables(analysis);
  const bodies = {
    Verdicts:
      findings.length > 0 &&
      html`<p class="note">${intervalsNote(analysis)}</p>${findings.map((finding) => findingCard(finding, analysis))}`,
    Warnings:
      cautions.length > 0 &&
      html`<ul class="cautions">${cautions.map((text) => html`<li>${text}</li>`)}</ul>`,
    Ranking: tableCard(rankingTable(analysis), analysis, { titled: false }),
    Charts:
      charts.length > 0 &&
      html`<p class="note">Point at a mark for its numbers, and click a legend entry to single it out.
        The charts folder has each figure as SVG, PNG and PDF.</p>
      <div class="figures">${charts.map(
        ({ name, title }) =>
          html`<figure class="card" aria-label="${title}"><div id="chart-${name}"></div></figure>`,
      )}</div>`,
    Tables: details.length > 0 && html`${details.map((table) => tableCard(table, analysis))}`,
    Failures: tableCard(failuresTable(analysis), analysis, { titled: false }),
    Instances: explorerSection(analysis, stored),
    Method: html`<div class="card prose">${methodOf(analysis).map((paragraph) => html`<p>${paragraph}</p>`)}</div>
      ${tableCard(setupTable(analysis), analysis)}`,
  };
  return Object.entries(bodies).flatMap(([title, body]) => (body ? { title, body } : []));
}

/** A package's browser bundle, which lies beside its entry point. */
function libraryScript(name: string): Html {
  const entry = createRequire(import.meta.url).resolve(name);
  const source = readFileSync(join(dirname(entry), `${name}.min.js`), 'utf8');
  return new Html(`<script>${source.replace(/^\/\/# sourceMappingURL=.*/m, '')}</script>\n`);
}
