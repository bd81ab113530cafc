// What a record depends on besides its config. If any of it changes, the record is not reused.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { Catalog } from '../catalog/catalog.ts';
import { type Contender, settingsOf } from '../catalog/contender.ts';
import { hashPlugin } from '../catalog/plugin-hash.ts';
import type { Installation, Solver } from '../contracts/solver.ts';
import { fingerprintOf, sha256 } from '../core/hash.ts';
import { distinct, repeatCounter } from '../core/lists.ts';
import { packageFile } from '../core/package.ts';
import type { ContenderEntry, ResolvedConfig } from '../results/manifest.ts';
import type { LabelledContender } from './grid.ts';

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

export interface Circumstances extends Pick<ResolvedConfig, 'task' | 'limits' | 'warmup' | 'isolation'> {
  readonly catalog: Catalog;
  readonly installations: ReadonlyMap<Solver, Installation | undefined>;
}

/** The label is not in the key, so renaming costs no runs. One contender under two labels still runs twice. */
export function keyed(
  contenders: readonly LabelledContender[],
  circumstances: Circumstances,
): ContenderEntry[] {
  const { catalog, installations, task, limits, warmup, isolation } = circumstances;
  const shared = [task, limits, warmup, isolation, fingerprintTimedCode()];
  const repeatOf = repeatCounter();
  return contenders.map((contender) => {
    const { label, encoding, solver, options } = contender;
    const settings = settingsOf(contender);
    const code = [installations.get(solver)?.fingerprint, pluginsUsedBy(catalog, contender).map(hashPlugin)];
    const key = fingerprintOf([encoding.problem.name, settings, repeatOf(settings), shared, code]);
    return { label, encoding: encoding.name, solver: solver.name, options, key };
  });
}
