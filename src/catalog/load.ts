import { relative } from 'node:path';
import { located } from '../core/errors.ts';
import { type DeclaredSolver, declaredSolver } from '../solvers/external/declared.ts';
import { builtins } from './builtins.ts';
import { Catalog } from './catalog.ts';
import { loadPlugin } from './plugins.ts';

/** What a user adds to the built-ins, as plain data from which a worker builds the same catalog. */
export interface Extensions {
  /** Absolute paths. */
  readonly plugins: readonly string[];
  readonly solvers: readonly DeclaredSolver[];
}

export async function loadCatalog({
  plugins = [],
  solvers = [],
}: Partial<Extensions> = {}): Promise<Catalog> {
  const catalog = new Catalog(builtins);
  for (const plugin of plugins) {
    for (const definition of await loadPlugin(plugin)) {
      located({ file: relative('.', plugin) }, () => catalog.add(definition, plugin));
    }
  }
  for (const solver of solvers) catalog.add(declaredSolver(solver));
  return catalog;
}
