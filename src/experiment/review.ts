// What can be wrong with a config only in how its parts go together.
import { existsSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { distinct, distinctBy } from '../core/lists.ts';
import { validateWrittenFormula } from '../models/cnf/formula-file.ts';
import { warningsAbout } from '../solvers/external/declaration.ts';
import { makersOf, reviewMakers, storedFormula } from './formulas.ts';
import { shorterPath, validateLarge } from './instance-files.ts';
import { doubtsAbout, type ListedInstance } from './instances.ts';
import type { Study } from './study.ts';

/** Throws for what cannot work, and gives warnings about the rest. */
export function reviewStudy(study: Study, instances: readonly ListedInstance[]): string[] {
  const { file, grid, problem, extensions } = study;
  const varied = Object.keys(problem.options ?? {}).find(
    (name) => distinct(grid.map(({ options }) => options[name])).length > 1,
  );
  if (varied && instances.some(({ expect }) => expect !== undefined)) {
    throw new InputError(
      `the contenders differ in ${varied}, so no one answer is known for them all; set ${varied} under "with" instead`,
      file.placeOf(['contenders']),
    );
  }
  const unseeded = distinct(grid.filter(({ solver }) => !solver.seeded).map(({ solver }) => solver.name));
  return [
    ...doubtsAbout(instances),
    ...extensions.solvers.flatMap(warningsAbout),
    ...reviewMakers(study, makersOf(study), instances),
    ...(file.config.seeds > 0 ? unseeded : []).map(
      (name) =>
        `${name} takes no seed, so all seeds repeat one search. A declared command takes it as {seed}.`,
    ),
  ];
}

/** Reads each large instance and each stored formula to its end, which a sweep does only as it comes to them. */
export async function validateFiles(
  study: Pick<Study, 'problem' | 'grid' | 'extensions'>,
  instances: readonly ListedInstance[],
): Promise<void> {
  for (const instance of distinctBy(instances, ({ source }) => source.path))
    await validateLarge(study.problem, instance);
  const formulas = makersOf(study).flatMap((maker) =>
    instances.flatMap((instance) => storedFormula(maker, instance) ?? []),
  );
  for (const path of distinct(formulas).filter(existsSync)) await validateWrittenFormula(shorterPath(path));
}
