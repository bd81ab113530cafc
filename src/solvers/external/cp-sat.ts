import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Effort, Installation, ProcessUsage, Solver } from '../../contracts/solver.ts';
import { GaveUp, InputError } from '../../core/errors.ts';
import { packageFile } from '../../core/package.ts';
import { memoryMb, resetPeakMemoryMb } from '../../core/processes.ts';
import { shellCommand } from '../../core/shell.ts';
import type { Assignment } from '../../models/variables.ts';
import { consult } from '../../programs/execa.ts';
import { findProgram } from '../../programs/find.ts';
import { identify } from '../../programs/probe.ts';
import { withResident } from '../../programs/resident.ts';
import { countersIn } from './counters.ts';
import { type BaseSolver, traitsOf, type Variant, withSeed } from './declaration.ts';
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
  readonly gaveUp: boolean;
  /** Lines like `restarts: 3`. */
  readonly statistics: string;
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

async function probe({
  name = 'cp-sat',
  args = [],
  depends = [],
  counters,
}: Partial<Variant>): Promise<Installation | undefined> {
  const path = findProgram(python());
  if (!path) return undefined;
  const tryOut = (parameters: readonly string[]) => consult(path, [BRIDGE, '--version', ...parameters]);
  const { failed, stdout: version } = await tryOut([]);
  if (failed) return undefined;
  const tried = args.length > 0 ? await tryOut(withSeed(args, 0)) : undefined;
  if (tried?.failed) throw new InputError(`${name}: ${tried.stderr.trim().split('\n').at(-1)}`);
  return {
    ...identify([path], '.', [BRIDGE, ...depends], [version, args, counters]),
    version,
    launchFloorMs: 0,
  };
}

/** A variant's arguments are CP-SAT's parameters, like `linearization_level=2`. */
function cpSatSolver(variant?: Variant): Solver<'cp', typeof preprocessOptions> & BaseSolver {
  const { name = 'cp-sat', args = [], counters: declared } = variant ?? {};
  return {
    kind: 'solver',
    name,
    description: variant ? 'a variant of cp-sat' : 'OR-Tools CP-SAT on one thread, through Python',
    model: 'cp',
    options: preprocessOptions,
    seeded: true,
    ...traitsOf(variant),
    external: {
      howToInstall: `${shellCommand(['bash', packageFile('scripts/install-solvers.sh'), 'cp-sat'])}, or set ENCBENCH_PYTHON to a Python that has ortools`,
      probe: () => probe(variant ?? {}),
    },
    async solve({ variables, decisions, sums, loop }, search, { preprocess }, { seed } = { seed: 0 }) {
      const limit = Number.isFinite(search.limit) ? search.limit : null;
      const parameters = withSeed(args, seed);
      const answer = await askBridge({
        variables,
        decisions,
        sums,
        loop,
        limit,
        preprocess,
        seed,
        parameters,
      });
      if (answer.gaveUp) throw new GaveUp(`${name} gave up at a limit of its own`);
      for (const bits of answer.spurious) search.spurious(() => assignmentFrom(bits));
      for (const bits of answer.solutions) search.found(() => assignmentFrom(bits));
      const { nodes, conflicts, propagations, wallMs, cpuMs, peakRssMb } = answer;
      const { counters } = countersIn({ stdout: answer.statistics, stderr: '' }, { declared });
      return { nodes, conflicts, propagations, counters, process: { wallMs, cpuMs, peakRssMb } };
    },
    varied: cpSatSolver,
  };
}

export const cpSat = cpSatSolver();
