import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import which from 'which';
import { InputError } from '../core/errors.ts';
import { minisat } from '../solvers/external/dimacs-solvers.ts';

/**
 * Whether a test that needs an outside program should run, for `describe.runIf`. Without the program
 * the test is skipped with a hint. CI must have everything, so there the file fails.
 */
export function needs(program, howToInstall, present = which.sync(program, { nothrow: true }) !== null) {
  if (present) return true;
  const hint = `${program} is not installed. To get it: ${howToInstall}`;
  if (process.env.CI === 'true') throw new Error(hint);
  process.stderr.write(`Leaving out tests: ${hint}\n`);
  return false;
}

export const hasMinisat = () => needs('minisat', minisat.external.howToInstall);

/** Like `needs`, for an external solver with these options. It builds the bridge that they may ask for. */
export async function hasSolver(solver, options = {}) {
  try {
    return needs(
      solver.name,
      solver.external.howToInstall,
      (await solver.external.probe(options)) !== undefined,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return needs(`The bridge to ${solver.name}`, error.message, false);
  }
}

/** Where `scripts/install-solvers.sh cadical3` puts it. */
export const CADICAL_3 = join(
  process.env.XDG_DATA_HOME || join(homedir(), '.local/share'),
  'encbench/cadical3',
);

/** A PATH on which `cadical` is CaDiCaL 3. */
export const PATH_WITH_CADICAL_3 = join(CADICAL_3, 'bin') + delimiter + process.env.PATH;

export const hasCadical3 = () =>
  needs('CaDiCaL 3', 'scripts/install-solvers.sh cadical3', existsSync(join(CADICAL_3, 'bin/cadical')));
