// Prints the tables of docs/verdicts.md: how the analysis fares on seeded simulations with a known truth.
// The arguments are the trials for each cell, and a pattern that selects rows.
import {
  COVERAGE,
  FALSE_CLAIMS,
  LEAST_COVERAGE,
  MOST_FALSE,
  measureCase,
  POWER,
  shareRunWhenStopping,
} from '../src/testing/calibration/cases.ts';
import { SHAPES } from '../src/testing/calibration/trials.ts';

const INSTANCES = [5, 10, 30, 100];
const [trials = '1000', pattern = ''] = process.argv.slice(2);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const printRow = (cells: readonly (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

/** A share that misses its target is in bold. */
function printTable(title: string, cases: object, misses: (share: number) => boolean): void {
  printRow([title, ...INSTANCES]);
  printRow(['---', ...INSTANCES.map(() => '--:')]);
  for (const [name, simulation] of Object.entries(cases).filter(([name]) => name.match(pattern))) {
    const shares = INSTANCES.map((instances) => measureCase(simulation, instances, Number(trials)));
    printRow([
      name,
      ...shares.map((share) =>
        share === null ? '–' : misses(share) ? `**${percent(share)}**` : percent(share),
      ),
    ]);
  }
  console.log();
}

printTable('The interval covers the truth', COVERAGE, (share) => share < LEAST_COVERAGE);
printTable('A false claim is made', FALSE_CLAIMS, (share) => share > MOST_FALSE);
printTable('A true claim is made', POWER, () => false);
for (const [name, shape] of Object.entries(SHAPES)) {
  const share = shareRunWhenStopping(shape, Math.ceil(Number(trials) / 5));
  console.log(
    `With ${name} times, a twofold difference is settled after ${percent(share)} of 500 instances.`,
  );
}
