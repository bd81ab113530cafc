// Compiles the bridge for a library, once, into the user's cache.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { InputError, MachineFault, messageOf } from '../../../core/errors.ts';
import { fingerprintOf } from '../../../core/hash.ts';
import { packageFile } from '../../../core/package.ts';
import { consult } from '../../../programs/execa.ts';
import { findProgram } from '../../../programs/find.ts';
import { failureOf, inScratchFolder, launch } from '../../../programs/launch.ts';

export interface Recipe {
  readonly backend: 'minisat' | 'cadical' | 'ipasir';
  /** An absolute path. */
  readonly library: string;
  /** For the compiler, after the source file. */
  readonly flags: readonly string[];
}

export function sourcesOf({ backend }: Recipe): [main: string, header: string] {
  const folder = packageFile('src/solvers/external/incremental/bridge');
  return [join(folder, 'main.cpp'), join(folder, `${backend}_backend.h`)];
}

/** Named after all that goes into it, so a bridge is never stale. Machines may share a home folder. */
function pathOf(recipe: Recipe): string {
  const { size, mtimeMs } = statSync(recipe.library);
  const sources = sourcesOf(recipe).map((source) => readFileSync(source, 'utf8'));
  const key = fingerprintOf([recipe, size, mtimeMs, sources, process.platform, process.arch]);
  return join(
    process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'encbench',
    `${recipe.backend}-bridge-${key}`,
  );
}

/** The bridge that `prepareBridge` has made. A run never compiles, since that would eat into its time limit. */
export function builtBridge(name: string, recipe: Recipe | undefined): string {
  const path = recipe && existsSync(recipe.library) ? pathOf(recipe) : undefined;
  if (path && existsSync(path)) return path;
  throw new MachineFault(`the library of ${name}, or the bridge to it, has changed or vanished`);
}

/** Builds the bridge unless it is there, and tries it with these arguments. Throws `InputError` with what to do. */
export async function prepareBridge(
  name: string,
  recipe: Recipe,
  args: readonly string[],
  cwd?: string,
): Promise<void> {
  const path = pathOf(recipe);
  if (!existsSync(path)) await compile(name, recipe, path);
  const exit = await inScratchFolder((folder) => launch([path, ...args], { folder, cwd }));
  if (exit.code !== 0)
    throw new InputError(failureOf(`the bridge to ${name}`, exit, 'as it started').message);
}

async function compile(name: string, recipe: Recipe, path: string): Promise<void> {
  const compiler = (process.env.CXX ? [process.env.CXX] : ['c++', 'g++', 'clang++'])
    .map((program) => findProgram(program))
    .find(Boolean);
  if (!compiler) {
    throw new InputError(
      `${name} needs a C++ compiler to be kept alive${process.env.CXX ? `, and CXX names none: ${process.env.CXX}` : ''}. To get one: sudo apt-get install g++ (macOS: xcode-select --install)`,
    );
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw new InputError(
      `the bridge to ${name} cannot be stored (${messageOf(error)}); set XDG_CACHE_HOME to a folder of yours`,
    );
  }
  // Two builds at once each write a file of their own, and a rename is atomic.
  const unfinished = `${path}.${randomUUID()}`;
  const [main, header] = sourcesOf(recipe);
  const args = [
    '-std=c++11',
    '-O2',
    '-w',
    `-DBACKEND_HEADER="${basename(header)}"`,
    main,
    '-o',
    unfinished,
    ...recipe.flags,
  ];
  try {
    const { failed, stderr } = await consult(compiler, args);
    const cause = /^.*(?:error|undefined|not recognized).*$/im.exec(stderr)?.[0] ?? stderr.trim();
    if (failed)
      throw new InputError(
        `${compiler} could not build the bridge to ${recipe.library}: ${cause.slice(0, 300)}`,
      );
    renameSync(unfinished, path);
  } finally {
    rmSync(unfinished, { force: true });
  }
}
