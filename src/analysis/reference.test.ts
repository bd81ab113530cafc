import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../core/package.ts';
import { verdictsCsv } from '../report/spreadsheets.ts';
import { loadResults } from '../results/folder.ts';
import { analyseResults } from './analysis.ts';

test.each(readdirSync(packageFile('results/reference')))(
  'the reference %s opens, and gives its stored verdicts',
  (name) => {
    const folder = packageFile(`results/reference/${name}`);
    expect(verdictsCsv(analyseResults(loadResults(folder)))).toBe(
      readFileSync(`${folder}/verdicts.csv`, 'utf8'),
    );
  },
);
