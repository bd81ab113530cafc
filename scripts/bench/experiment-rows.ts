import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { execaNode } from 'execa';
import { geometricMean, median } from 'simple-statistics';
import { escapePath } from 'tinyglobby';
import { groupBy } from '../../dist/core/lists.js';
import { CLI, packageFile } from '../../dist/core/package.js';
import { loadResults } from '../../dist/results/folder.js';
import { isSolved, type RunRecord } from '../../dist/results/record.js';
import { minisat } from '../../dist/solvers/external/dimacs-solvers.js';
import type { Comparison, Row } from './row.ts';

const ANSWERS_FILE = 'answers.csv';

interface CnfAnswer {
  readonly file: string;
  readonly minisat_cpu_s: string;
}

const cnf: Row = {
  name: 'cnf',
  obstacle: async ({ cnfFolder }) =>
    existsSync(join(cnfFolder, ANSWERS_FILE))
      ? withoutMinisat()
      : `${cnfFolder} has no ${ANSWERS_FILE}; see --cnf`,
  async measure({ cnfFolder }) {
    const files = parse<CnfAnswer>(readFileSync(join(cnfFolder, ANSWERS_FILE)), { columns: true })
      .filter(({ minisat_cpu_s: seconds }) => Number(seconds) >= 0.1 && Number(seconds) <= 10)
      .map(({ file }) => escapePath(join(cnfFolder, file)));
    // So many files average out the noise without repetitions.
    const records = await runExperiment({
      problem: 'cnf',
      instances: { files },
      contenders: { solver: ['cdcl', 'minisat'], options: { preprocess: false } },
      limits: { timeout: '10m' },
      repetitions: 1,
      warmup: 0,
    });
    return [
      {
        work: `${files.length} CNF files`,
        ratioOf: 'wall time, `cdcl` / `minisat -no-pre`',
        numerator: totalMs(records, 'cdcl'),
        denominator: totalMs(records, 'minisat'),
        unit: 'ms',
        target: { atMost: 1.5 },
      },
    ];
  },
};

const slitherlink: Row = {
  name: 'slitherlink',
  obstacle: withoutMinisat,
  async measure({ rounds }) {
    const records = await runExperiment({
      problem: 'slitherlink',
      instances: { files: escapePath(packageFile('datasets/slitherlink/loopy-30x30.txt')) },
      task: 'unique',
      contenders: { encoding: 'cp', solver: ['cdcl', 'minisat'] },
      repetitions: rounds,
    });
    return [
      {
        work: 'hard 30x30 Slitherlink, `cp`, `unique`',
        ratioOf: 'wall time with encoding, `minisat` / `cdcl`',
        numerator: totalMs(records, 'minisat'),
        denominator: totalMs(records, 'cdcl'),
        unit: 'ms',
        target: { atLeast: 4 },
      },
    ];
  },
};

const squaro: Row = {
  name: 'squaro',
  async measure({ rounds }) {
    const records = await runExperiment({
      problem: 'squaro',
      instances: { generate: { size: [100, 316] } },
      contenders: { encoding: 'direct-cnf', solver: 'cdcl' },
      repetitions: rounds,
      isolation: 'run',
    });
    const [small, large] = [...groupBy(records, (record) => record.size).values()];
    // The model grows tenfold. Half as much again leaves room for noise, and none for a quadratic step.
    const growth = (
      what: string,
      unit: Comparison['unit'],
      metric: (record: RunRecord) => number,
    ): Comparison => ({
      work: 'Squaro, `direct-cnf` on `cdcl`',
      ratioOf: `${what}, 316x316 / 100x100`,
      numerator: typical(large!, metric),
      denominator: typical(small!, metric),
      unit,
      target: { atMost: 15 },
    });
    const time = growth('encoding time', 'ms', (record) => record.encode_ms!);
    if (records.some((record) => record.baseline_rss_mb === null)) return [time];
    return [
      time,
      growth('memory above baseline', 'MB', (record) => record.peak_rss_mb! - record.baseline_rss_mb!),
    ];
  },
};

export const experimentRows: Row[] = [cnf, slitherlink, squaro];

async function withoutMinisat(): Promise<string | undefined> {
  if (await minisat.external?.probe()) return undefined;
  return `minisat is not installed. To get it: ${minisat.external?.howToInstall}`;
}

/** Runs a config through the command line, which checks every answer and compares the contenders'. */
async function runExperiment(config: object): Promise<readonly RunRecord[]> {
  const folder = mkdtempSync(join(tmpdir(), 'encbench-bench-'));
  try {
    const [file, out] = [join(folder, 'bench.json'), join(folder, 'results')];
    writeFileSync(file, JSON.stringify(config));
    await execaNode(CLI, ['run', file, '--out', out]);
    const { records } = loadResults(out);
    const unsolved = records.find((record) => !isSolved(record));
    if (unsolved) throw new Error(`${unsolved.label} on ${unsolved.instance}: ${unsolved.message}`);
    return records;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The geometric mean over instances of the median over repetitions. */
function typical(records: readonly RunRecord[], metric: (record: RunRecord) => number): number {
  const instances = [...groupBy(records, (record) => record.instance).values()];
  return geometricMean(instances.map((runs) => median(runs.map(metric))));
}

function totalMs(records: readonly RunRecord[], solver: string): number {
  return typical(
    records.filter((record) => record.solver === solver),
    (record) => record.total_ms!,
  );
}
