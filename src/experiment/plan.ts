import { basename, extname, isAbsolute, resolve } from 'node:path';
import type { Catalog } from '../catalog/catalog.ts';
import { type Extensions, loadCatalog } from '../catalog/load.ts';
import { hashPlugin } from '../catalog/plugin-hash.ts';
import type { Problem } from '../contracts/problem.ts';
import { type Installation, notInstalled, type Solver } from '../contracts/solver.ts';
import { InputError } from '../core/errors.ts';
import { sha256 } from '../core/hash.ts';
import { distinct, repeatCounter } from '../core/lists.ts';
import { VERSION } from '../core/package.ts';
import { parseDuration, parseMemory } from '../core/quantities.ts';
import type { InstanceEntry, Limits, Manifest, ResolvedConfig, SolverEntry } from '../results/manifest.ts';
import { DEFAULT_LIMITS } from '../results/manifest.ts';
import { declaredSolver } from '../solvers/external/declared.ts';
import { ConfigFile } from './config-file.ts';
import { expandContenders } from './grid.ts';
import { loadInstances } from './instance-sources.ts';
import type { Instance } from './instances.ts';
import { keyed } from './provenance.ts';
import { resolveQuestions } from './questions.ts';
import { listOf } from './schema.ts';
import { resolveSlurm, type SlurmSettings } from './slurm-settings.ts';

const MAX_RUNS = 5_000_000;

export interface PlannedInstance extends Instance, InstanceEntry {}

/** Everything that a sweep will run. Once it exists, the config has no mistake left to find. */
export interface Plan {
  readonly configPath: string;
  readonly config: ResolvedConfig;
  readonly problem: Problem;
  readonly catalog: Catalog;
  /** The external solvers as they were found when the plan was made. */
  readonly installations: ReadonlyMap<Solver, Installation | undefined>;
  readonly extensions: Extensions;
  readonly instances: readonly PlannedInstance[];
  readonly solvers: Readonly<Record<string, SolverEntry>>;
  /** Solvers that are not installed. Their contenders are left out. */
  readonly missing: readonly Solver[];
  readonly slurm: SlurmSettings;
  /** Present when `instances` are only a part. */
  readonly shards?: Manifest['shards'];
}

export async function planExperiment(
  configPath: string,
  extraPlugins: readonly string[] = [],
): Promise<Plan> {
  const file = new ConfigFile(configPath);
  const { config } = file;
  const limits = resolveLimits(file);
  const { catalog, extensions } = await loadExtensions(file, extraPlugins);
  const problem = file.at(['problem'], () => catalog.problem(config.problem));
  const grid = expandContenders(file, catalog, problem);
  const questions = resolveQuestions(file, grid);
  const slurm = resolveSlurm(file);
  const instances = identified(loadInstances(file, problem));
  if (instances.length * grid.length * (config.shuffles + 1) * config.repetitions > MAX_RUNS) {
    throw new InputError(`the plan has more than ${MAX_RUNS.toLocaleString('en')} runs; split it`, {
      file: file.path,
    });
  }

  const solvers = distinct(grid.map(({ solver }) => solver));
  const installations = new Map<Solver, Installation | undefined>();
  for (const solver of solvers) installations.set(solver, await solver.external?.probe());
  const missing = solvers.filter((solver) => solver.external && !installations.get(solver));
  const contenders = grid.filter(({ solver }) => !missing.includes(solver));
  if (contenders.length === 0) throw new InputError(notInstalled(missing[0]!), file.placeOf(['contenders']));

  const { task, repetitions, warmup, shuffles, seed, isolation, margin } = config;
  return {
    configPath: resolve(configPath),
    config: {
      name: String(config.name ?? basename(configPath, extname(configPath))),
      problem: problem.name,
      task,
      contenders: keyed(contenders, { catalog, task, limits, warmup, isolation, installations }),
      problem_options: Object.keys(problem.options ?? {}),
      ...{ limits, repetitions, warmup, shuffles, seed, isolation, margin, questions },
      ...{ seeds: 0, certify: false, stop: 'done', metric: 'total_ms', counters: [], encodings: {} },
      ...portable(extensions),
    },
    problem,
    catalog,
    installations,
    extensions,
    instances,
    solvers: Object.fromEntries(
      contenders.map(({ solver }) => [solver.name, solverEntry(catalog, solver, installations.get(solver))]),
    ),
    missing,
    slurm,
  };
}

function resolveLimits(file: ConfigFile): Limits {
  const { timeout, memory } = file.config.limits;
  return {
    timeout_ms:
      timeout === undefined
        ? DEFAULT_LIMITS.timeout_ms
        : file.at(['limits', 'timeout'], () => parseDuration(timeout)),
    memory_mb:
      memory === undefined
        ? DEFAULT_LIMITS.memory_mb
        : file.at(['limits', 'memory'], () => parseMemory(memory)),
  };
}

async function loadExtensions(
  file: ConfigFile,
  extraPlugins: readonly string[],
): Promise<{ catalog: Catalog; extensions: Extensions }> {
  const own = listOf(file.config.plugins).map((plugin) => resolve(file.folder, plugin));
  const plugins = distinct([...own, ...extraPlugins.map((plugin) => resolve(plugin))]);
  const solvers = Object.entries(file.config.solvers).map(([name, { command }]) => ({
    name,
    command: command.map(String),
    cwd: file.folder,
  }));
  const catalog = await loadCatalog({ plugins });
  for (const solver of solvers) file.at(['solvers', solver.name], () => catalog.add(declaredSolver(solver)));
  return { catalog, extensions: { plugins, solvers } };
}

/** The manifest is meant to be shared, so paths that could tell a user's name are cut to the file's. */
function portable({ plugins, solvers }: Extensions): Pick<ResolvedConfig, 'plugins' | 'solvers'> {
  const withoutFolders = (word: string): string =>
    isAbsolute(word)
      ? basename(word)
      : word.replace(/(?<=^-\w|[\s=:,'"])\/[^\s=:,'"]+/g, (path) => basename(path));
  return {
    plugins: plugins.map((plugin) => ({ file: basename(plugin), sha256: hashPlugin(plugin) })),
    solvers: Object.fromEntries(
      solvers.map(({ name, command }) => [name, { command: command.map(withoutFolders) }]),
    ),
  };
}

function identified(instances: readonly Instance[]): PlannedInstance[] {
  const repeatOf = repeatCounter();
  return instances.map((instance, index) => {
    const hash = sha256(instance.text);
    const copy = repeatOf(hash);
    return { ...instance, sha256: hash, index, ...(copy > 0 && { copy }) };
  });
}

function solverEntry(catalog: Catalog, solver: Solver, installation: Installation | undefined): SolverEntry {
  if (installation) {
    return { version: installation.version, launch_floor_ms: Number(installation.launchFloorMs.toFixed(3)) };
  }
  const plugin = catalog.pluginOf(solver);
  return { version: plugin ? `plugin ${hashPlugin(plugin).slice(0, 8)}` : `encbench ${VERSION}` };
}
