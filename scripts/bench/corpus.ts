import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { Settings } from './row.ts';

const ANSWERS_FILE = 'answers.csv';

/** For a row's `obstacle`. */
export function whyNoCorpus({ cnfFolder }: Settings): string | undefined {
  if (!cnfFolder) return 'it needs a folder of formulas; see --cnf';
  return existsSync(join(cnfFolder, ANSWERS_FILE)) ? undefined : `${cnfFolder} has no ${ANSWERS_FILE}`;
}

export function corpusOf({
  cnfFolder = '',
}: Settings): { path: string; answer: string; minisatSeconds: number }[] {
  const table = readFileSync(join(cnfFolder, ANSWERS_FILE));
  return parse<{ file: string; answer: string; minisat_cpu_s: string }>(table, { columns: true }).map(
    (row) => ({
      path: join(cnfFolder, row.file),
      answer: row.answer,
      minisatSeconds: Number(row.minisat_cpu_s),
    }),
  );
}
