import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { defineSolver, type Effort } from '../../contracts/solver.ts';
import { fingerprintOf } from '../../core/hash.ts';
import { packageFile } from '../../core/package.ts';
import { shellCommand } from '../../core/shell.ts';
import type { Assignment } from '../../models/variables.ts';
import { failureOf, inScratchFolder, launch } from '../../programs/launch.ts';
import { findProgram, fingerprintCommand, idleLaunch } from '../../programs/probe.ts';
import { preprocessOptions } from './preprocess.ts';

const BRIDGE = packageFile('src/solvers/external/cp_sat_bridge.py');

/** Where `scripts/install-solvers.sh` puts OR-Tools. */
const INSTALLED_PYTHON = join(
  process.env.XDG_DATA_HOME || join(homedir(), '.local/share'),
  'encbench/ortools/bin/python',
);

interface BridgeAnswer extends Pick<Effort, 'nodes' | 'conflicts' | 'propagations'> {
  /** Each is a string of 0 and 1, indexed by the variable. */
  readonly solutions: readonly string[];
  readonly spurious: readonly string[];
}

function findPython(): string | undefined {
  return findProgram(
    process.env.ENCBENCH_PYTHON || (existsSync(INSTALLED_PYTHON) ? INSTALLED_PYTHON : 'python3'),
  );
}

function assignmentFrom(bits: string): Assignment {
  return Uint8Array.from(bits, Number);
}

export const cpSat = defineSolver({
  name: 'cp-sat',
  description: 'OR-Tools CP-SAT on one thread, through Python',
  model: 'cp',
  options: preprocessOptions,
  external: {
    howToInstall: `${shellCommand(['bash', packageFile('scripts/install-solvers.sh'), 'cp-sat'])}, or set ENCBENCH_PYTHON to a Python that has ortools`,
    async probe() {
      const python = findPython();
      if (!python) return undefined;
      const { exit, floorMs } = await idleLaunch([python, BRIDGE, '--version']);
      if (exit.code !== 0) return undefined;
      const version = exit.stdout.trim();
      return {
        version,
        fingerprint: fingerprintOf([version, fingerprintCommand([BRIDGE])]),
        launchFloorMs: floorMs,
      };
    },
  },
  solve: ({ variables, decisions, sums, loop }, search, { preprocess }) =>
    inScratchFolder(async (folder) => {
      const [jobFile, answerFile] = [join(folder, 'job.json'), join(folder, 'answer.json')];
      const limit = Number.isFinite(search.limit) ? search.limit : null;
      writeFileSync(jobFile, JSON.stringify({ variables, decisions, sums, loop, limit, preprocess }));
      const exit = await launch([findPython() ?? 'python3', BRIDGE, jobFile, answerFile], { folder });
      if (exit.code !== 0 || !existsSync(answerFile)) throw failureOf('cp-sat', exit, 'and gave no answer');

      const { solutions, spurious, ...counters }: BridgeAnswer = JSON.parse(readFileSync(answerFile, 'utf8'));
      for (const bits of spurious) search.spurious(() => assignmentFrom(bits));
      for (const bits of solutions) search.found(() => assignmentFrom(bits));
      return { ...counters, process: exit.usage() };
    }),
});
