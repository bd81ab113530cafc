import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { escapePath } from 'tinyglobby';
import { seededRandom } from '../../../dist/core/random.js';
import { writeDimacs } from '../../../dist/models/cnf/dimacs.js';
import type { CnfModel } from '../../../dist/models/cnf/model.js';
import { cadical, minisat } from '../../../dist/solvers/external/dimacs-solvers.js';
import { shuffleModel } from '../../../dist/translations/shuffle.js';
import { inScratchFolder, runExperiment, typical, whyMissing } from '../experiment.ts';
import { FORMULAS } from '../formulas.ts';
import type { Comparison, Row } from '../row.ts';

const ANSWERS_FILE = 'answers.csv';

const obstacle = async (): Promise<string | undefined> => (await whyMissing(minisat)) ?? whyMissing(cadical);

/** So many files average out the noise without repetitions. */
async function compare(work: string, paths: readonly string[]): Promise<Comparison[]> {
  const records = await runExperiment({
    problem: 'cnf',
    instances: { files: paths.map(escapePath) },
    contenders: [{ solver: ['cdcl', 'cadical'] }, { solver: 'minisat', options: { preprocess: false } }],
    limits: { timeout: '10m' },
    repetitions: 1,
    warmup: 0,
  });
  const cpuMs = (solver: string): number =>
    typical(
      records.filter((record) => record.solver === solver),
      (record) => record.cpu_ms!,
    );
  const against = (solver: string, shownAs: string): Comparison => ({
    work,
    ratioOf: `CPU time, \`cdcl\` / \`${shownAs}\``,
    numerator: cpuMs('cdcl'),
    denominator: cpuMs(solver),
    unit: 'ms',
  });
  return [
    { ...against('minisat', 'minisat -no-pre'), target: { atMost: 0.9 } },
    against('cadical', 'cadical'),
  ];
}

function compareGenerated(shuffle: string | undefined): Promise<Comparison[]> {
  return inScratchFolder((folder) => {
    const paths = Object.entries(FORMULAS).map(([name, make]) => {
      const path = join(folder, `${name}.cnf`);
      const model = shuffle ? (shuffleModel(make(), seededRandom(shuffle, name)).model as CnfModel) : make();
      writeFileSync(path, writeDimacs(model, []));
      return path;
    });
    return compare(`${paths.length} structured formulas${shuffle ? ', shuffled' : ''}`, paths);
  });
}

const corpus: Row = {
  name: 'corpus',
  async obstacle({ cnfFolder }) {
    if (!cnfFolder) return 'it needs a folder of formulas; see --cnf';
    return existsSync(join(cnfFolder, ANSWERS_FILE)) ? obstacle() : `${cnfFolder} has no ${ANSWERS_FILE}`;
  },
  measure({ cnfFolder = '' }) {
    const answers = readFileSync(join(cnfFolder, ANSWERS_FILE));
    const paths = parse<{ file: string; minisat_cpu_s: string }>(answers, { columns: true })
      .filter(({ minisat_cpu_s: seconds }) => Number(seconds) >= 0.2 && Number(seconds) <= 10)
      .map(({ file }) => join(cnfFolder, file));
    return compare(`${paths.length} CNF files`, paths);
  },
};

export const rows: Row[] = [
  { name: 'formulas', obstacle, measure: () => compareGenerated(undefined) },
  { name: 'shuffled-formulas', obstacle, measure: ({ shuffle }) => compareGenerated(shuffle) },
  corpus,
];
