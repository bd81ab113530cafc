// What a record depends on besides its config. If any of it changes, the record is not reused.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { Catalog } from '../catalog/catalog.ts';
import type { Contender } from '../catalog/contender.ts';
import { fingerprintOf, sha256 } from '../core/hash.ts';
import { distinct } from '../core/lists.ts';
import { packageFile } from '../core/package.ts';

/** The version number is not enough: someone who works in a checkout changes the code without it. */
export function fingerprintTimedCode(): string {
  const files = globSync(
    '{core,contracts,models,problems,translations,solvers,programs,proofs,catalog,pipeline,supervision,schedule}/**/*.{js,wasm}',
    {
      cwd: packageFile('dist'),
      absolute: true,
    },
  );
  return fingerprintOf([process.version, ...files.sort().map((file) => sha256(readFileSync(file)))]);
}

export function pluginsUsedBy(catalog: Catalog, { encoding, solver }: Contender): string[] {
  return distinct(
    [encoding.problem, encoding, solver].flatMap((definition) => catalog.pluginOf(definition) ?? []),
  );
}
