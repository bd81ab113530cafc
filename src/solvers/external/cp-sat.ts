import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { defineSolver, type Effort, type ProcessUsage } from '../../contracts/solver.ts';
import { packageFile } from '../../core/package.ts';
import { memoryMb, resetPeakMemoryMb } from '../../core/processes.ts';
import { shellCommand } from '../../core/shell.ts';
import type { Assignment } from '../../models/variables.ts';
import { findProgram } from '../../programs/find.ts';
import { identify } from '../../programs/probe.ts';
import { withResident } from '../../programs/resident.ts';
import { preprocessOptions } from './options.ts';

const BRIDGE = packageFile('src/solvers/external/cp_sat_bridge.py');

/** Where `scripts/install-solvers.sh` puts OR-Tools. */
const INSTALLED_PYTHON = join(
  process.env.XDG_DATA_HOME || join(homedir(), '.local/share'),
  'encbench/ortools/bin/python',
);

interface BridgeAnswer extends Pick<Effort, 'nodes' | 'conflicts' | 'propagations'>, ProcessUsage {
  /** Each is a string of 0 and 1, indexed by the variable. */
  readonly solutions: readonly string[];
  readonly spurious: readonly string[];
}

function python(): string {
  return process.env.ENCBENCH_PYTHON || (existsSync(INSTALLED_PYTHON) ? INSTALLED_PYTHON : 'python3');
}

/** Python takes far longer to start than CP-SAT to solve a small model, so one process serves many runs. */
function askBridge(job: object): Promise<BridgeAnswer> {
  return withResident('cp-sat', [python(), BRIDGE], async (bridge) => {
    const isPeakReset = resetPeakMemoryMb(bridge.pid) !== undefined;
    bridge.send(Buffer.from(`${JSON.stringify(job)}\n`));
    const answer = await bridge.receive((await bridge.receive(4)).readUInt32LE());
    return {
      ...JSON.parse(answer.toString()),
      peakRssMb: isPeakReset ? memoryMb(bridge.pid, 'VmHWM') : undefined,
    };
  });
}

function assignmentFrom(bits: string): Assignment {
  return Uint8Array.from(bits, Number);
}

export const cpSat = defineSolver({
  name: 'cp-sat',
  description: 'OR-Tools CP-SAT on one thread, through Python',
  model: 'cp',
  options: preprocessOptions,
  seeded: true,
  external: {
    howToInstall: `${shellCommand(['bash', packageFile('scripts/install-solvers.sh'), 'cp-sat'])}, or set ENCBENCH_PYTHON to a Python that has ortools`,
    async probe() {
      const path = findProgram(python());
      if (!path) return undefined;
      const { failed, stdout } = await execa(path, [BRIDGE, '--version'], { reject: false, stdin: 'ignore' });
      if (failed) return undefined;
      const version = stdout.trim();
      return { ...identify([path], '.', [BRIDGE], version), version, launchFloorMs: 0 };
    },
  },
  async solve({ variables, decisions, sums, loop }, search, { preprocess }, context) {
    const limit = Number.isFinite(search.limit) ? search.limit : null;
    const job = { variables, decisions, sums, loop, limit, preprocess, seed: context?.seed ?? 0 };
    const { solutions, spurious, wallMs, cpuMs, peakRssMb, ...counters } = await askBridge(job);
    for (const bits of spurious) search.spurious(() => assignmentFrom(bits));
    for (const bits of solutions) search.found(() => assignmentFrom(bits));
    return { ...counters, process: { wallMs, cpuMs, peakRssMb } };
  },
});
