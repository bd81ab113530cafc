import which from 'which';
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
