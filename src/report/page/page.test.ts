import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import which from 'which';
import { analyse } from '../../analysis/analysis.ts';
import { needs } from '../../testing/programs.ts';
import { HOSTILE_LABELS, hostileResults, simulatedResults, simulatedStudy } from '../../testing/results.ts';
import { chartsOf } from '../charts/charts.ts';
import { htmlReport } from './page.ts';

function pageOf(results) {
  const analysis = analyse(results);
  return htmlReport(analysis, chartsOf(analysis), results.instances);
}

test('a page too large for all its instances keeps the failures, and says so', () => {
  const results = simulatedResults({
    contenders: ['a'],
    sizes: Array(400).fill(9),
    run: ({ index }) => (index === 399 ? { status: 'error' } : 1),
  });
  const instances = results.instances.map((instance) => ({ ...instance, drawing: '#'.repeat(30_000) }));
  const page = pageOf({ ...results, instances });
  expect(page.length).toBeLessThan(5_500_000);
  expect(page).toMatch(/holds 1\d\d of the 400 instances/);
  expect(page).toContain('instances/400.txt');
});

describe.runIf(needs('chromium', 'apt-get install chromium'))('in a browser', () => {
  const state = {};
  beforeAll(async () => {
    state.folder = mkdtempSync(join(tmpdir(), 'encbench-page-'));
    const args = ['--disable-gpu', '--disable-quic'];
    state.browser = await chromium.launch({ executablePath: which.sync('chromium'), args });
  });
  afterAll(async () => {
    await state.browser?.close();
    rmSync(state.folder, { recursive: true });
  });

  /** `troubles` gathers every error, dialog and request for anything but the page itself. */
  async function open(name, results) {
    const file = join(state.folder, `${name}.html`);
    writeFileSync(file, pageOf(results));
    const url = pathToFileURL(file).href;
    const page = await state.browser.newPage({ offline: true });
    page.setDefaultTimeout(90_000);
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    page.on('dialog', (dialog) => troubles.push('dialog') && dialog.dismiss());
    page.on('request', (request) => request.url() !== url && troubles.push(request.url()));
    await page.goto(url);
    await page.locator('figure:last-child svg.marks').waitFor();
    return { page, troubles };
  }

  test('a study shows its verdicts first, and its charts, tables and instances respond', async () => {
    const { config } = simulatedStudy({ instances: 3 }).manifest;
    const study = simulatedStudy({
      contenders: config.contenders.slice(0, 4),
      questions: config.questions.slice(0, 1),
    });
    const { page, troubles } = await open('study', study);
    expect(await page.locator('h2').first().textContent()).toBe('Verdicts');
    expect(await page.locator('.verdicts li').first().innerText()).toContain(
      'rules=prune beats rules=validate',
    );
    expect(await page.locator('figure svg.marks').count()).toBe(7);

    const ranked = () => page.locator('#ranking tbody td:nth-child(2)').allTextContents();
    const before = await ranked();
    const par2 = page.locator('#ranking').getByRole('button', { name: 'PAR-2' });
    await par2.click();
    await par2.click();
    expect(await ranked()).toEqual([...before.slice(0, 4).reverse(), 'virtual best']);

    await page.locator('#chart-cactus .role-legend-label text').first().click({ force: true });
    const faded = page.locator('#chart-cactus .mark-line path[opacity="0.125"]');
    await faded.first().waitFor({ state: 'attached' });
    expect(await faded.count()).toBe(3);

    const point = page.locator('#chart-scatter-1 .mark-symbol.role-mark path').last();
    await point.hover({ force: true });
    const [pointed] = /boards\.txt#\d+/.exec(await page.locator('#vg-tooltip-element.visible').innerText());
    await point.click({ force: true });
    expect(await page.locator('#instance-name').textContent()).toContain(`${pointed},`);

    await page.locator('#instance-search').fill('#23');
    await page.getByLabel('edge-dlx/dlx loop=prune rules=validate').check();
    expect(await page.locator('#instance-drawing').textContent()).toBe(study.instances[22].drawing);
    expect(await page.locator('#instance-command').textContent()).toBe(
      'encbench solve puzzle instances/23.txt --encoding edge-dlx --solver dlx ' +
        '--option loop=prune --option rules=validate --task unique --timeout 10s',
    );
    expect(troubles).toEqual([]);
  });

  test("a user's text stays text, in the page and in the command", async () => {
    const [image, , , script] = HOSTILE_LABELS;
    const { page, troubles } = await open('hostile', hostileResults());
    expect(await page.locator('h1').textContent()).toBe(image);
    expect(await page.locator('#ranking tbody td:nth-child(2)').allTextContents()).toEqual(
      expect.arrayContaining(HOSTILE_LABELS),
    );
    expect(await page.locator('#instance-list option').allTextContents()).toEqual(HOSTILE_LABELS);
    expect(await page.locator('#instance-drawing').textContent()).toBe(script);
    await page.locator('#chart-heat-map .mark-rect path').first().hover({ force: true });
    expect(await page.locator('#vg-tooltip-element.visible').innerText()).toContain(image);

    await page.locator('#instance-shuffle').selectOption('shuffle 1');
    const command = await page.locator('#instance-command').textContent();
    expect(execFileSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' }).split('\n')).toEqual(
      [
        ...['encbench', 'solve', 'puzzle', image, '--encoding', image, '--solver', image],
        ...['--solver-command', "'my solver' '{cnf}'", '--task', 'unique', '--timeout', '10s'],
        ...['--plugin', "it's.ts", '--shuffle', '1', '--seed', '1', ''],
      ],
    );
    expect(await page.locator('img').count()).toBe(0);
    expect(troubles).toEqual([]);
  });
});
