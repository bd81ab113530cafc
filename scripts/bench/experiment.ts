import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { geometricMean, median } from 'simple-statistics';
import type { Solver } from '../../dist/contracts/solver.js';
import { groupBy } from '../../dist/core/lists.js';
import type { Options } from '../../dist/core/options.js';
import { packageFile } from '../../dist/core/package.js';
import { loadResults } from '../../dist/results/folder.js';
import { isSolved, type RunRecord } from '../../dist/results/record.js';

export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'encbench-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a config through a package's command line, which checks every answer and compares the contenders'. */
export function recordsOf(
  config: object,
  root: string = packageFile('.'),
  env: NodeJS.ProcessEnv = {},
): Promise<readonly RunRecord[]> {
  return inScratchFolder(async (folder) => {
    const [file, out] = [join(folder, 'bench.json'), join(folder, 'results')];
    writeFileSync(file, JSON.stringify(config));
    await execaNode(join(root, 'dist/cli/main.js'), ['run', file, '--out', out], { env });
    return loadResults(out).records;
  });
}

/** The same, where a timeout would spoil the figure. */
export async function solvedRecordsOf(config: object, root?: string): Promise<readonly RunRecord[]> {
  const records = await recordsOf(config, root);
  const unsolved = records.find((record) => !isSolved(record));
  if (unsolved) throw new Error(`${unsolved.label} on ${unsolved.instance}: ${unsolved.message}`);
  return records;
}

/** The geometric mean over instances of the median over repetitions. */
export function typical(records: readonly RunRecord[], metric: (record: RunRecord) => number): number {
  const instances = [...groupBy(records, (record) => record.instance).values()];
  return geometricMean(instances.map((runs) => median(runs.map(metric))));
}

/** For a row's `obstacle`. */
export async function whyMissing(solver: Solver, options?: Options): Promise<string | undefined> {
  if (await solver.external?.probe(options)) return undefined;
  return `${solver.name} is not installed. To get it: ${solver.external?.howToInstall}`;
}
