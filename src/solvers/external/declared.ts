import { existsSync, statSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import type { Solver } from '../../contracts/solver.ts';
import { InputError } from '../../core/errors.ts';
import { filled, placeholdersIn } from '../../core/placeholders.ts';
import { findProgram } from '../../programs/find.ts';
import { identify, idleLaunch } from '../../programs/probe.ts';
import { type Customisation, type DeclaredSolver, isBase, traitsOf, withSeed } from './declaration.ts';
import { COMMON_COUNTERS, KNOWN_PROGRAMS, type KnownProgram } from './dimacs/known-programs.ts';
import { type DimacsProgram, refuteWith } from './dimacs/program.ts';
import { relaunchedSession } from './dimacs/relaunched.ts';
import { builtBridge, prepareBridge, sourcesOf } from './incremental/build.ts';
import { ipasirRecipe } from './incremental/libraries.ts';
import { incrementalSession } from './incremental/session.ts';
import { FLATZINC_COUNTERS } from './native/flatzinc-output.ts';
import { FORMATS, type FormatName } from './native/formats.ts';
import { nativeMethods } from './native/methods.ts';
import { satMethods } from './sat-solver.ts';

const FILES = ['cnf', 'result', 'proof', ...Object.keys(FORMATS)];

/** `builtinByName` throws for a name that it does not know. */
export function declaredSolver(declaration: DeclaredSolver, builtinByName: (name: string) => Solver): Solver {
  const absent = declaration.depends?.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  if (absent) {
    throw new InputError(
      `${declaration.name} depends on "${relative(declaration.cwd, absent)}", which is no file`,
    );
  }
  if ('command' in declaration) {
    const { command } = declaration;
    const format = placeholdersIn(command.slice(1)).find((name): name is FormatName =>
      Object.hasOwn(FORMATS, name),
    );
    return format ? formatSolver(declaration, command, format) : commandSolver(declaration, command);
  }
  if ('ipasir' in declaration) return ipasirSolver(declaration, resolve(declaration.cwd, declaration.ipasir));
  const base = builtinByName(declaration.base);
  if (isBase(base)) return base.varied(declaration);
  throw new InputError(
    `${base.name} takes no arguments, so it cannot be a base; name an external program, such as cadical`,
  );
}

function commandTraits(
  declaration: Customisation,
  program: string,
  args: readonly string[],
): Pick<Solver, 'kind' | 'name' | 'description' | 'seeded' | 'counters' | 'depends' | 'external'> {
  const { name, cwd, depends, counters } = declaration;
  return {
    kind: 'solver',
    name,
    description: 'declared in the config',
    seeded: placeholdersIn(args).includes('seed'),
    ...traitsOf(declaration),
    external: {
      howToInstall: `make "${program}" an executable file${program.includes('/') ? '' : ' on PATH'}`,
      async probe() {
        const path = findProgram(program, cwd);
        if (!path) return undefined;
        // No flag is known that makes it exit at once, so the floor is that of the smallest program there is.
        const idle = findProgram('true');
        const { floorMs } = await idleLaunch(idle ? [idle] : [process.execPath, '--version']);
        return { ...identify([path, ...args], cwd, depends, counters), launchFloorMs: floorMs };
      },
    },
  };
}

/** A MaxSAT, pseudo-Boolean or FlatZinc solver. */
function formatSolver(declaration: Customisation, command: readonly string[], format: FormatName): Solver {
  const { name, cwd, counters } = declaration;
  const [program, ...args] = command as [string, ...string[]];
  const stray = placeholdersIn(args).find((other) => other !== format && FILES.includes(other));
  if (stray)
    throw new InputError(
      `${name} takes {${format}}, which cannot go with {${stray}}; it reads one file and answers on stdout`,
    );
  return {
    ...commandTraits(declaration, program, args),
    model: FORMATS[format].model,
    supports: ['objective'],
    ...nativeMethods({
      name,
      cwd,
      counters: { ...(format === 'fzn' ? FLATZINC_COUNTERS : COMMON_COUNTERS), declared: counters },
      prepare: ({ model, seed }) => ({
        ...FORMATS[format].pose(model),
        command: (file) => [
          findProgram(program, cwd) ?? program,
          ...withSeed(args, seed).map((word) => filled(word, { [format]: file })),
        ],
      }),
    }),
  };
}

function commandSolver(declaration: Customisation, command: readonly string[]): Solver<'cnf'> {
  const { name, cwd, counters } = declaration;
  const [program, ...given] = command as [string, ...string[]];
  const args = placeholdersIn(given).includes('cnf') ? given : [...given, '{cnf}'];
  const namesake = Object.values<KnownProgram>(KNOWN_PROGRAMS).find(
    (known) => known.program === basename(program),
  );
  const programFor = (seed = 0): DimacsProgram => ({
    name,
    command: [findProgram(program, cwd) ?? program, ...withSeed(args, seed)],
    cwd,
    counters: { ...COMMON_COUNTERS, declared: counters },
    givesUpSilently: namesake?.givesUpSilently,
  });
  return {
    ...commandTraits(declaration, program, args),
    model: 'cnf',
    ...satMethods({ name, open: ({ formula, seed }) => relaunchedSession(programFor(seed), formula) }),
    ...(placeholdersIn(args).includes('proof') && {
      refute: (formula, proofPath, _options, context) =>
        refuteWith(programFor(context?.seed), formula, proofPath),
    }),
  };
}

function ipasirSolver(declaration: Customisation, library: string): Solver<'cnf'> {
  const { name, cwd, depends = [], counters } = declaration;
  const findRecipe = () => (existsSync(library) ? ipasirRecipe(library) : undefined);
  return {
    kind: 'solver',
    name,
    description: 'an IPASIR library declared in the config',
    model: 'cnf',
    ...traitsOf(declaration),
    external: {
      howToInstall: `build the library "${relative(cwd, library)}"`,
      async probe() {
        const recipe = findRecipe();
        if (!recipe) return undefined;
        await prepareBridge(name, recipe, recipe.args, cwd);
        return {
          ...identify([], cwd, [library, ...sourcesOf(recipe), ...depends], counters),
          launchFloorMs: 0,
        };
      },
    },
    ...satMethods({
      name,
      open(request) {
        const recipe = findRecipe();
        const command = [builtBridge(name, recipe), ...recipe!.args];
        return incrementalSession(
          { name, command, cwd, counters: { ...COMMON_COUNTERS, declared: counters } },
          request,
        );
      },
    }),
  };
}
