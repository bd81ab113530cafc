import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** The names that a sweep keeps its data under. Reports are rebuilt from these. */
export const FILES = {
  manifest: 'manifest.json',
  journal: 'journal.jsonl',
  runs: 'runs.csv',
  instanceIndex: 'instances.jsonl',
  instanceFolder: 'instances',
  shards: 'shards',
  setAside: 'set-aside',
  lock: '.lock',
} as const;

/** What is rebuilt from the data. */
export const REPORT_FILES = [
  'summary.csv',
  'verdicts.csv',
  'by-instance.csv',
  'tables.tex',
  'macros.tex',
  'report.md',
  'report.html',
  'charts',
];

/** A reader sees the old file or the new one, never half of it, whenever the writer is killed. */
export function replaceFile(path: string, pieces: Iterable<string>): void {
  const partial = `${path}.partial`;
  try {
    writeFileSync(partial, '');
    for (const piece of pieces) writeFileSync(partial, piece, { flag: 'a' });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Cuts a long list into pieces, so that its text never has to be in memory at once. */
export function* inPieces<T>(
  values: readonly T[],
  format: (piece: readonly T[]) => string,
): Generator<string> {
  const size = 2000;
  for (let start = 0; start < values.length; start += size) yield format(values.slice(start, start + size));
}

export function jsonLines(values: readonly unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

/** The values in a file of JSON lines. A line that a kill or a full disk tore is passed over. */
export function* parseJsonLines<T>(content: Buffer): Generator<T> {
  for (let start = 0; start < content.length; ) {
    const newline = content.indexOf('\n', start);
    const end = newline < 0 ? content.length : newline;
    const line = content.toString('utf8', start, end);
    start = end + 1;
    let value: T;
    try {
      value = JSON.parse(line);
    } catch {
      continue;
    }
    yield value;
  }
}
