// Measures the harness itself: how true its times are, what it adds to a run, and how it scales.
// Needs minisat, hyperfine and GNU time. Arguments select parts: accuracy, overhead, scale.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { medianOf } from '../dist/analysis/statistics.js';
import { range, sumOf } from '../dist/core/lists.js';
import { CLI } from '../dist/core/package.js';
import { seededRandom } from '../dist/core/random.js';
import { planExperiment } from '../dist/experiment/plan.js';
import { runPlan } from '../dist/workflows/run.js';

const folder = mkdtempSync(join(tmpdir(), 'encbench-bench-'));

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function verdict(what: string, figure: string, target: string, met: boolean): void {
  console.log(`| ${what} | ${figure} | ${target} | ${met ? 'met' : 'MISSED'} |`);
}

/** Random 3-SAT a little past the threshold, where MiniSat needs a few tenths of a second. */
function hardFormula(seed: number): string {
  const [variables, clauses] = [215, 960];
  const random = seededRandom('formula', seed);
  const clause = (): number[] =>
    random
      .shuffled(range(variables))
      .slice(0, 3)
      .map((index) => (random.chance(0.5) ? index + 1 : -index - 1));
  return `p cnf ${variables} ${clauses}\n${range(clauses)
    .map(() => `${clause().join(' ')} 0\n`)
    .join('')}`;
}

async function ourMs(file: string): Promise<number> {
  const { stdout } = await execa`${process.execPath} ${CLI} solve cnf ${file} --solver minisat --json`;
  return JSON.parse(stdout).solve_ms;
}

async function hyperfineMs(file: string): Promise<number> {
  const times = join(folder, 'hyperfine.json');
  await execa({
    cwd: folder,
  })`hyperfine -N -i --runs=1 --export-json=${times} ${`minisat ${basename(file)} result.txt`}`;
  return 1000 * JSON.parse(readFileSync(times, 'utf8')).results[0].median;
}

/** One pair can be a fifth off on a shared machine, so it takes many. The two take turns at going first. */
async function accuracy(): Promise<void> {
  const ratios: number[] = [];
  for (const seed of range(10)) {
    const file = write('formula.cnf', hardFormula(seed));
    for (const turn of range(16)) {
      const before = turn % 2 === 0 ? await hyperfineMs(file) : undefined;
      const ours = await ourMs(file);
      const theirs = before ?? (await hyperfineMs(file));
      if (theirs >= 100) ratios.push(ours / theirs);
    }
  }
  const ratio = medianOf(ratios)!;
  const what = `MiniSat's solve_ms over hyperfine's time, median of ${ratios.length} pairs of 100 ms and more`;
  verdict(what, ratio.toFixed(3), 'within 5%', Math.abs(ratio - 1) <= 0.05);
}

function tinyRuns(runs: number, repetitions: number): string {
  const contenders = [{ solver: 'cdcl' }, { solver: 'dpll' }];
  const config = {
    problem: 'squaro',
    instances: { generate: { size: 5, count: runs / repetitions / contenders.length } },
    contenders,
    repetitions,
  };
  return write(`tiny-${runs}.json`, JSON.stringify(config));
}

/** Everything between the start and the end of a sweep that is not in some run's total_ms. */
async function overhead(): Promise<void> {
  let sweepMs = 0;
  const clock = {
    tell: console.error,
    run() {},
    begin() {
      sweepMs -= performance.now();
    },
    end() {
      sweepMs += performance.now();
    },
  };
  const { records } = await runPlan(
    await planExperiment(tinyRuns(10_000, 5)),
    { out: join(folder, 'overhead'), jobs: 1 },
    clock,
  );
  const addedMs = (sweepMs - sumOf(records, (record) => record.total_ms!)) / records.length;
  verdict(
    'Added to each built-in run, with checks and warm-ups',
    `${addedMs.toFixed(2)} ms`,
    'at most 2 ms',
    addedMs <= 2,
  );
}

/** Without repetitions there are the most instances to hold and to report on. */
async function scale(): Promise<void> {
  const sweepOf = async (runs: number): Promise<{ seconds: number; peakMb: number }> => {
    const run = [process.execPath, CLI, 'run', tinyRuns(runs, 1), '--out', join(folder, `scale-${runs}`)];
    const { stderr, durationMs } = await execa('time', ['-f', '%M', ...run]);
    return { seconds: durationMs / 1000, peakMb: Number(stderr.split('\n').at(-1)) / 1024 };
  };
  const [small, large] = [await sweepOf(10_000), await sweepOf(100_000)];
  const growth = large.seconds / small.seconds;
  const figure = `${growth.toFixed(1)} (${large.seconds.toFixed(0)} s over ${small.seconds.toFixed(0)} s)`;
  verdict('100,000 tiny runs over 10,000, with their reports', figure, 'at most 12', growth <= 12);
  verdict(
    'Peak memory of the main process for 100,000',
    `${large.peakMb.toFixed(0)} MB`,
    'under 500 MB',
    large.peakMb < 500,
  );
}

const wanted = process.argv.slice(2);
console.log('| What | Measured | Target | |\n| --- | --- | --- | --- |');
try {
  for (const part of [accuracy, overhead, scale])
    if (wanted.length === 0 || wanted.includes(part.name)) await part();
} finally {
  rmSync(folder, { recursive: true });
}
