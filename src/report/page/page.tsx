import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { renderToString } from 'preact-render-to-string';
import type { Viewed } from '../../analysis/views/view.ts';
import { escapeMarkup } from '../../core/markup.ts';
import { packageFile } from '../../core/package.ts';
import type { Chart } from '../charts/chart.ts';
import { DARK_FIGURES } from './dark-figures.ts';
import { pageDataOf } from './data.ts';
import { ReaderContext } from './parts/context.ts';
import { Report } from './parts/report.tsx';

/** The page may fetch nothing. Vega compiles its expressions, which takes `unsafe-eval`. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:";

/** `report.html`: one file that needs no network. Without scripts it links to the `charts` beside it. */
export function htmlReport(viewed: Viewed, charts: readonly Chart[]): string {
  const { data, content } = pageDataOf(viewed);
  const links = charts.length > 0 && (
    <ul class="card links">
      {charts.map(({ name, title }) => (
        <li>
          <a href={`charts/${name}.svg`}>{title}</a>
        </li>
      ))}
    </ul>
  );
  const still = renderToString(
    <ReaderContext.Provider value={{ live: false, contenders: content.contenders, showInstance: () => {} }}>
      <Report content={content} charts={links}>
        <noscript class="note">The filters, the charts and the instances need scripts.</noscript>
      </Report>
    </ReaderContext.Provider>,
  );
  const built = (file: string): string => readFileSync(packageFile(`dist/report/page/${file}`), 'utf8');
  const scripts = [library('vega'), library('vega-lite'), built('browser.bundle.js')];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeMarkup(content.title)} · encbench</title>
<style>${built('style.bundle.css')}${DARK_FIGURES}</style>
</head>
<body>
<div id="report">${still}</div>
<script id="data" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
${scripts.map((source) => `<script>${source}</script>`).join('\n')}
</body>
</html>
`;
}

/** A package's browser bundle, which lies beside its entry point. */
function library(name: string): string {
  const entry = createRequire(import.meta.url).resolve(name);
  return readFileSync(join(dirname(entry), `${name}.min.js`), 'utf8').replace(
    /^\/\/# sourceMappingURL=.*/m,
    '',
  );
}
