import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ownViewOf } from '../analysis/views/view.ts';
import { simulatedResults } from '../testing/results.ts';
import { publishReport } from '../workflows/publish.ts';
import { formatOverview } from './terminal.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'encbench-report-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const results = (settings) =>
  simulatedResults({ contenders: ['a'], sizes: [9, 16], run: ({ size }) => size, ...settings });
const filesIn = (path) => readdirSync(join(folder, path), { recursive: true }).sort();
const read = (file) => readFileSync(join(folder, file), 'latin1');
const DOCUMENTS = [
  'by-instance.csv',
  'report.html',
  'report.md',
  'summary.csv',
  'tables.tex',
  'verdicts.csv',
  'verdicts.tex',
];

test('writes each chart in four formats, and the same bytes every time', async () => {
  await publishReport(folder, results({ sizes: [9] }));
  const files = filesIn('.').filter((file) => file !== 'charts');
  expect(files).toEqual(
    [...['pdf', 'png', 'svg', 'vl.json'].map((ending) => `charts/cactus.${ending}`), ...DOCUMENTS].sort(),
  );
  expect(read('charts/cactus.png')).toMatch(/^.PNG/);
  expect(read('charts/cactus.pdf')).toMatch(/^%PDF.*\+DejaVuSans/s);
  expect(read('report.md')).toContain('(charts/cactus.svg)');

  const first = files.map(read);
  await publishReport(folder, results({ sizes: [9] }));
  expect(files.filter((file, index) => read(file) !== first[index])).toEqual([]);
});

test("removes its own stale charts, and none of the user's files", async () => {
  await publishReport(folder, results());
  copyFileSync(join(folder, 'charts/growth.vl.json'), join(folder, 'charts/mine.vl.json'));
  for (const file of ['mine.png', 'notes.vl.json', 'scatter-1.svg'])
    writeFileSync(join(folder, 'charts', file), '?');
  await publishReport(folder, results({ run: () => undefined }));
  expect(filesIn('charts')).toEqual(['mine.png', 'mine.vl.json', 'notes.vl.json', 'scatter-1.svg']);
});

test.each([
  ['no instances', { sizes: [] }],
  ['no records', { run: () => undefined, manifest: { state: 'running' } }],
  ['only timeouts', { run: () => 1e9 }],
  ['only wrong answers', { run: () => ({ status: 'wrong', message: 'two loops' }) }],
  ['one contender not yet run', { run: ({ label }) => (label === 'a' ? 1 : undefined), sizes: [9] }],
])('reports on a trimmed folder with %s', async (_, settings) => {
  const trimmed = { ...results({ contenders: ['a', 'b'], ...settings }), instances: [] };
  await publishReport(folder, trimmed);
  const documents = DOCUMENTS.map(read).map((text) => text.replace(/<script.*?<\/script>/gs, ''));
  for (const text of [...documents, formatOverview(ownViewOf(trimmed).analysis)])
    expect(text).not.toMatch(/NaN|undefined|null|Infinity/);
  expect(read('summary.csv').trimEnd().split('\n')).toHaveLength(3);
});
