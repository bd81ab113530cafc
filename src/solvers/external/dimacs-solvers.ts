import { execa } from 'execa';
import { defineSolver, type Installation, type Solver } from '../../contracts/solver.ts';
import { findProgram, fingerprintCommand, idleLaunch } from '../../programs/probe.ts';
import { type DimacsProgram, solveInRounds } from './dimacs-adapter.ts';
import { preprocessOptions } from './preprocess.ts';

interface KnownProgram extends Pick<DimacsProgram, 'name' | 'counters' | 'omitsZeros'> {
  readonly description: string;
  readonly program: string;
  readonly args: readonly string[];
  readonly withoutPreprocessing: readonly string[];
  /** A flag with which it exits at once, having printed its version if it can. */
  readonly versionFlag: string;
  readonly versionPattern?: RegExp;
  readonly packages: { readonly debian: string; readonly homebrew?: string };
}

export const minisat = knownSolver({
  name: 'minisat',
  description: 'MiniSat, the classic CDCL solver',
  program: 'minisat',
  args: ['{cnf}', '{result}'],
  withoutPreprocessing: ['-no-pre'],
  versionFlag: '--help',
  packages: { debian: 'minisat', homebrew: 'minisat' },
  counters: {
    nodes: /^decisions +: (\d+)/gm,
    conflicts: /^conflicts +: (\d+)/gm,
    propagations: /^propagations +: (\d+)/gm,
  },
});

export const cadical = knownSolver({
  name: 'cadical',
  description: 'CaDiCaL, a modern CDCL solver with inprocessing',
  program: 'cadical',
  args: ['{cnf}'],
  withoutPreprocessing: ['--plain'],
  versionFlag: '--version',
  versionPattern: /^(\S+)/,
  packages: { debian: 'cadical', homebrew: 'cadical' },
  counters: {
    nodes: /^c decisions: +(\d+)/gm,
    conflicts: /^c conflicts: +(\d+)/gm,
    propagations: /^c propagations: +(\d+)/gm,
  },
  omitsZeros: true,
});

export const cryptominisat = knownSolver({
  name: 'cryptominisat',
  description: 'CryptoMiniSat, a CDCL solver that also reasons about XORs',
  program: 'cryptominisat5',
  args: ['{cnf}'],
  withoutPreprocessing: ['--schedsimp', '0', '--presimp', '0'],
  versionFlag: '--version',
  versionPattern: /version (\S+)/,
  packages: { debian: 'cryptominisat', homebrew: 'cryptominisat' },
  // It rounds its propagations to thousands, so they are left empty.
  counters: { nodes: /^c decisions +: (\d+)\s/gm, conflicts: /^c conflicts +: (\d+)\s/gm },
});

export const picosat = knownSolver({
  name: 'picosat',
  description: 'PicoSAT, a compact CDCL solver',
  program: 'picosat',
  args: ['-v', '{cnf}'],
  withoutPreprocessing: ['--plain'],
  versionFlag: '--version',
  versionPattern: /^(\S+)/,
  packages: { debian: 'picosat' },
  counters: {
    nodes: /^c (\d+) decisions$/gm,
    conflicts: /^c (\d+) conflicts$/gm,
    propagations: /^c (\d+) propagations$/gm,
  },
});

function knownSolver(known: KnownProgram): Solver<'cnf', typeof preprocessOptions> {
  const { debian, homebrew } = known.packages;
  return defineSolver({
    name: known.name,
    description: known.description,
    model: 'cnf',
    options: preprocessOptions,
    external: {
      howToInstall: `sudo apt-get install ${debian}${homebrew ? ` (macOS: brew install ${homebrew})` : ''}`,
      probe: () => probeKnown(known),
    },
    solve(model, search, { preprocess }) {
      const program = findProgram(known.program) ?? known.program;
      const command = [program, ...(preprocess ? [] : known.withoutPreprocessing), ...known.args];
      return solveInRounds({ ...known, command }, model, search);
    },
  });
}

async function probeKnown(known: KnownProgram): Promise<Installation | undefined> {
  const path = findProgram(known.program);
  if (!path) return undefined;
  const { exit, floorMs } = await idleLaunch([path, known.versionFlag]);
  const fingerprint = fingerprintCommand([path]);
  const version = (await debianVersion(known, path)) ?? known.versionPattern?.exec(exit.stdout)?.[1];
  return { version: version ?? `build ${fingerprint.slice(0, 8)}`, fingerprint, launchFloorMs: floorMs };
}

/** MiniSat cannot tell its version, and Debian's CaDiCaL calls itself "sc2021". Their packages know better. */
async function debianVersion(known: KnownProgram, path: string): Promise<string | undefined> {
  if (!['/usr/bin', '/bin'].some((folder) => path === `${folder}/${known.program}`)) return undefined;
  const { stdout, failed } = await execa('dpkg-query', ['--show', known.packages.debian], { reject: false });
  return failed ? undefined : /\t(?:\d+:)?([^-+]+)/.exec(stdout)?.[1];
}
