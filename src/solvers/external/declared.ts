import { defineSolver, type Solver } from '../../contracts/solver.ts';
import { findProgram, fingerprintCommand, idleLaunch } from '../../programs/probe.ts';
import { type DeclaredSolver, wordsOf } from './declaration.ts';
import { solveInRounds } from './dimacs-adapter.ts';

export type { DeclaredSolver };

/** The statistics lines of MiniSat's and CaDiCaL's many descendants. */
const COMMON_COUNTERS = {
  nodes: /^(?:c +)?decisions *: +(\d+)\s/gm,
  conflicts: /^(?:c +)?conflicts *: +(\d+)\s/gm,
  propagations: /^(?:c +)?propagations *: +(\d+)\s/gm,
};

export function declaredSolver(
  declaration: DeclaredSolver,
  _builtinByName?: (name: string) => Solver,
): Solver {
  const { name, cwd } = declaration;
  const command = wordsOf(declaration);
  const [program, ...given] = command as [string, ...string[]];
  const args = given.some((word) => word.includes('{cnf}')) ? given : [...given, '{cnf}'];
  return defineSolver({
    name,
    description: 'declared in the config',
    model: 'cnf',
    external: {
      howToInstall: `make "${program}" an executable file${program.includes('/') ? '' : ' on PATH'}`,
      async probe() {
        const path = findProgram(program, cwd);
        if (!path) return undefined;
        // No flag is known that makes it exit at once, so the floor is that of the smallest program there is.
        const idle = findProgram('true');
        const { floorMs } = await idleLaunch(idle ? [idle] : [process.execPath, '--version']);
        const fingerprint = fingerprintCommand([path, ...args], cwd);
        return { version: `build ${fingerprint.slice(0, 8)}`, fingerprint, launchFloorMs: floorMs };
      },
    },
    solve(model, search) {
      const path = findProgram(program, cwd) ?? program;
      return solveInRounds({ name, command: [path, ...args], cwd, counters: COMMON_COUNTERS }, model, search);
    },
  });
}
