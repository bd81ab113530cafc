// Prints the tables of docs/verdicts.md: how the analysis fares on seeded simulations with a known truth.
// The arguments are a pattern that selects rows, and a factor for the number of trials.
import {
  COVERAGE,
  FALSE_CLAIMS,
  LEAST_COVERAGE,
  MOST_FALSE,
  measureCase,
  POWER,
  shareRunWhenStopping,
} from './cases.ts';
import { SHAPES } from './trials.ts';

const COLUMNS = [
  { instances: 5, trials: 2000 },
  { instances: 10, trials: 2000 },
  { instances: 30, trials: 1000 },
  { instances: 100, trials: 500 },
];
const STOPPING_TRIALS = 100;
const [pattern = '', factor = '1'] = process.argv.slice(2);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const printRow = (cells: readonly (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

/** A share that misses its target is in bold. */
function printTable(title: string, cases: object, misses: (share: number) => boolean): void {
  printRow([title, ...COLUMNS.map(({ instances }) => instances)]);
  printRow(['---', ...COLUMNS.map(() => '--:')]);
  for (const [name, simulation] of Object.entries(cases).filter(([name]) => name.match(pattern))) {
    const shares = COLUMNS.map(({ instances, trials }) =>
      measureCase(simulation, instances, trials * Number(factor)),
    );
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
  const share = shareRunWhenStopping(shape, STOPPING_TRIALS * Number(factor));
  console.log(
    `With ${name} times, a twofold difference is settled after ${percent(share)} of 500 instances.`,
  );
}
