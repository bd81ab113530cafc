import type { Installation, Solver } from '../../../contracts/solver.ts';
import { InputError } from '../../../core/errors.ts';
import type { Options } from '../../../core/options.ts';
import { placeholdersIn } from '../../../core/placeholders.ts';
import { consult } from '../../../programs/execa.ts';
import { findProgram } from '../../../programs/find.ts';
import { identify, idleLaunch } from '../../../programs/probe.ts';
import { type BaseSolver, traitsOf, type Variant, withSeed } from '../declaration.ts';
import { builtBridge, prepareBridge, sourcesOf } from '../incremental/build.ts';
import { recipeBeside } from '../incremental/libraries.ts';
import { incrementalSession } from '../incremental/session.ts';
import { incrementalOptions, preprocessOptions } from '../options.ts';
import { satMethods } from '../sat-solver.ts';
import type { KnownProgram } from './known-programs.ts';
import { type DimacsProgram, refuteWith } from './program.ts';
import { relaunchedSession } from './relaunched.ts';

/** The solver for a known program, or for a variant of it that a config declares. */
export function knownSolver(known: KnownProgram, variant?: Variant): Solver<'cnf'> & BaseSolver {
  const { name = known.name, cwd, args = [], counters: declared } = variant ?? {};
  const { library, filesWithProof } = known;
  const counters = { ...known.counters, declared };
  const seedsItself = placeholdersIn(args).includes('seed');

  /** The program and its library take the same flags. */
  const flagsFor = ({ preprocess = true }: Options, seed = 0): string[] =>
    withSeed(
      [
        ...(preprocess ? [] : known.withoutPreprocessing),
        ...(seed > 0 && !seedsItself ? known.seeding : []),
        ...args,
      ],
      seed,
    );
  const programWith = (words: readonly string[]): DimacsProgram => ({
    name,
    command: [findProgram(known.program) ?? known.program, ...words],
    cwd,
    counters,
    givesUpSilently: known.givesUpSilently,
  });

  return {
    kind: 'solver',
    name,
    description: variant ? `a variant of ${known.name}` : known.description,
    model: 'cnf',
    options: { ...preprocessOptions, ...(library && incrementalOptions) },
    seeded: true,
    ...traitsOf(variant),
    external: {
      howToInstall: known.howToInstall,
      probe: (options = {}) => probe(known, variant, options.incremental ? flagsFor(options, 1) : undefined),
    },
    ...satMethods({
      name,
      reorders: known.reorders && !seedsItself,
      open(request) {
        const flags = flagsFor(request.options, request.seed);
        if (!library || !request.options.incremental) {
          return relaunchedSession(programWith([...flags, ...known.files]), request.formula);
        }
        const path = findProgram(known.program);
        const bridge = builtBridge(name, path ? recipeBeside(path, library) : undefined);
        return incrementalSession({ name, command: [bridge, ...flags], cwd, counters }, request);
      },
    }),
    ...(filesWithProof && {
      async refute(formula, proofPath, options, context) {
        const format = proofPath.endsWith('.drat') ? [] : await lratFlags(known);
        const program = programWith([...format, ...flagsFor(options, context?.seed), ...filesWithProof]);
        return refuteWith(program, formula, proofPath);
      },
    }),
    varied: (variant) => knownSolver(known, variant),
  };
}

/** With `bridgeFlags`, it is the library that is asked for. */
async function probe(
  known: KnownProgram,
  variant: Variant | undefined,
  bridgeFlags: readonly string[] | undefined,
): Promise<Installation | undefined> {
  const { name = known.name, cwd, args = [], depends = [] } = variant ?? {};
  const path = findProgram(known.program);
  if (!path) return undefined;
  const { exit, floorMs } = await idleLaunch([path, known.versionFlag]);
  const version = (await debianVersion(known, path)) ?? known.versionPattern?.exec(exit.stdout)?.[1];
  const installation = (further: readonly string[], launchFloorMs: number): Installation => {
    const identity = identify([path, ...args], cwd, [...depends, ...further], variant?.counters);
    return { ...identity, version: version ?? identity.version, launchFloorMs };
  };
  if (!bridgeFlags || !known.library) return installation([], floorMs);

  const recipe = recipeBeside(path, known.library);
  if (!recipe) {
    throw new InputError(
      `${name} with incremental=true needs the library and headers that go with ${path}. To get Debian's: sudo apt-get install ${known.library.debian}`,
    );
  }
  await prepareBridge(name, recipe, bridgeFlags, cwd);
  return installation([recipe.library, ...sourcesOf(recipe)], 0);
}

/** MiniSat cannot tell its version, and Debian's CaDiCaL calls itself "sc2021". Their packages know better. */
async function debianVersion({ program, debian }: KnownProgram, path: string): Promise<string | undefined> {
  if (!debian || !['/usr/bin', '/bin'].some((folder) => path === `${folder}/${program}`)) return undefined;
  const { stdout, failed } = await consult('dpkg-query', ['--show', debian]);
  return failed ? undefined : /\t(?:\d+:)?([^-+]+)/.exec(stdout)?.[1];
}

async function lratFlags({ program, lratFlag }: KnownProgram): Promise<string[]> {
  if (!lratFlag) return [];
  const { stdout } = await consult(program, ['--help']);
  return stdout.includes(lratFlag) ? [lratFlag] : [];
}
