import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { analyse } from '../analysis/analysis.ts';
import type { Results } from '../results/results.ts';
import type { Chart } from './charts/chart.ts';
import { chartsOf } from './charts/charts.ts';
import { reclaimMemory, renderPdf, renderPng, renderSvg } from './charts/render.ts';
import { latexTables } from './latex.ts';
import { markdownReport } from './markdown.ts';
import { htmlReport } from './page/page.ts';
import { summaryCsv, verdictsCsv } from './spreadsheets.ts';

const SPEC = '.vl.json';

/** Writes every file of a result folder that derives from its records. */
export async function writeReport(folder: string, results: Results): Promise<void> {
  const analysis = analyse(results);
  reclaimMemory();
  const charts = chartsOf(analysis);
  const chartFolder = join(folder, 'charts');
  await mkdir(chartFolder, { recursive: true });

  await writeFile(join(folder, 'summary.csv'), summaryCsv(analysis));
  await writeFile(join(folder, 'verdicts.csv'), verdictsCsv(analysis));
  await writeFile(join(folder, 'tables.tex'), latexTables(analysis));
  await writeFile(join(folder, 'report.md'), markdownReport(analysis, charts));
  await writeFile(join(folder, 'report.html'), htmlReport(analysis, charts, results.instances));

  await removeStaleCharts(chartFolder, charts);
  for (const { name, title, spec } of charts) {
    reclaimMemory();
    const stem = join(chartFolder, name);
    const svg = await renderSvg(spec);
    const [png, pdf] = await Promise.all([renderPng(svg), renderPdf(svg, title, results.manifest.started)]);
    await writeFile(stem + SPEC, `${JSON.stringify(spec, null, 1)}\n`);
    await writeFile(`${stem}.svg`, svg);
    await writeFile(`${stem}.png`, png);
    await writeFile(`${stem}.pdf`, pdf);
  }
}

async function removeStaleCharts(folder: string, current: readonly Chart[]): Promise<void> {
  const specs = (await readdir(folder)).filter((file) => file.endsWith(SPEC));
  for (const name of specs.map((file) => file.slice(0, -SPEC.length))) {
    if (current.some((chart) => chart.name === name) || !(await isOurs(folder, name))) continue;
    for (const ending of ['.svg', '.png', '.pdf', SPEC])
      await rm(join(folder, name + ending), { force: true });
  }
}

/** Each of our specs states its own file name, which a user's renamed copy does not match. */
async function isOurs(folder: string, name: string): Promise<boolean> {
  try {
    return JSON.parse(await readFile(join(folder, name + SPEC), 'utf8')).usermeta.encbench === name;
  } catch {
    return false;
  }
}
