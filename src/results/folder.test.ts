import { cpSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../core/package.ts';
import { workspace } from '../testing/cli.ts';
import { loadResults } from './folder.ts';

const STORED = packageFile('src/results/stored/format-1');

function copyOfStored(edit = {}) {
  const space = workspace();
  cpSync(STORED, space.path('out'), { recursive: true });
  for (const [name, change] of Object.entries(edit))
    space.write(`out/${name}`, change(space.read(`out/${name}`)));
  return space.path('out');
}

describe('a folder of format 1', () => {
  const stored = loadResults(STORED);

  test('opens whole', () => {
    expect(stored.records.map(({ label, status, solutions }) => [label, status, solutions])).toEqual([
      ['=cdcl', 'sat', 5],
      ['direct-cnf/dlx', 'unsupported', null],
      ['=cdcl', 'unsat', 0],
      ['direct-cnf/dlx', 'unsupported', null],
    ]);
    expect(stored.instances.map(({ input }) => readFileSync(`${STORED}/${input}`, 'utf8'))).toEqual([
      expect.stringMatching(/^3\n322\n211\n101/),
      expect.stringMatching(/^2\n04\n44/),
    ]);
  });

  test('has the same records in its journal', () => {
    const killed = copyOfStored({
      'manifest.json': (text) => text.replace('finished', 'running'),
      'runs.csv': () => '',
    });
    expect(loadResults(killed).records).toEqual(stored.records);
  });

  test('reads the same after a spreadsheet has saved it', () => {
    const resaved = copyOfStored({
      'runs.csv': (text) => `\ufeff${text.replaceAll(',', ';').replaceAll('\n', '\r\n')}\r\n`,
    });
    expect(loadResults(resaved).records).toEqual(stored.records);
  });

  test.each([
    ['runs.csv', (text) => text.replace(',unsat,', ',unsatt,'), /runs\.csv:4: unknown status "unsatt"/],
    [
      'manifest.json',
      (text) => text.replace('"format_version": 1', '"format_version": 99'),
      /from a newer encbench/,
    ],
    ['manifest.json', (text) => text.slice(0, 50), /manifest\.json: is damaged/],
  ])('says what is wrong with a changed %s', (name, change, message) => {
    expect(() => loadResults(copyOfStored({ [name]: change }))).toThrow(message);
  });
});
