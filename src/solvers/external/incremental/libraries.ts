import { existsSync, realpathSync } from 'node:fs';
import { machine } from 'node:os';
import { dirname, join } from 'node:path';
import type { Recipe } from './build.ts';

export interface KnownLibrary {
  readonly backend: Recipe['backend'];
  /** As the bridge includes it. */
  readonly header: string;
  /** The Debian packages that the bridge needs. */
  readonly debian: string;
}

/** Those of a package, and of a source tree whose program is in `build`. */
const HEADER_FOLDERS = ['include', 'src'];
const LIBRARY_FOLDERS = ['lib', 'lib64', `lib/${machine()}-linux-gnu`, 'build'];
const IPASIR_FUNCTIONS = ['init', 'add', 'assume', 'solve', 'val', 'release'];

/** The library that was installed together with a program, so that both are the same solver. */
export function recipeBeside(program: string, { backend, header }: KnownLibrary): Recipe | undefined {
  const prefix = dirname(dirname(realpathSync(program)));
  const headers = HEADER_FOLDERS.map((folder) => join(prefix, folder)).find((folder) =>
    existsSync(join(folder, header)),
  );
  const library = LIBRARY_FOLDERS.flatMap((folder) =>
    ['so', 'dylib', 'a'].map((ending) => join(prefix, folder, `lib${backend}.${ending}`)),
  ).find(existsSync);
  if (!headers || !library) return undefined;
  const folder = dirname(library);
  return { backend, library, flags: [`-I${headers}`, library, `-L${folder}`, ...foundAtRunTime(folder)] };
}

/** A shared library is loaded by its path, whatever it calls itself. A static one is linked in. */
export function ipasirRecipe(library: string): Recipe & { readonly args: readonly string[] } {
  const isStatic = library.endsWith('.a');
  const prefix = process.platform === 'darwin' ? '_' : '';
  const linked = [
    '-rdynamic',
    ...IPASIR_FUNCTIONS.map((name) => `-Wl,-u,${prefix}ipasir_${name}`),
    library,
    '-pthread',
  ];
  return {
    backend: 'ipasir',
    library,
    flags: [...(isStatic ? linked : foundAtRunTime(dirname(realpathSync(library)))), '-ldl'],
    args: isStatic ? [] : [library],
  };
}

/** A conda prefix also has the newer C++ runtime that its libraries need. */
function foundAtRunTime(folder: string): string[] {
  return ['-Xlinker', '-rpath', '-Xlinker', folder];
}
