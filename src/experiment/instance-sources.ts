import { existsSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Problem } from '../contracts/problem.ts';
import { InputError } from '../core/errors.ts';
import type { ConfigFile } from './config-file.ts';
import {
  generateInstances,
  type Instance,
  inlineInstances,
  readInstances,
  requireFormat,
  withUniqueNames,
} from './instances.ts';
import { listOf } from './schema.ts';

const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Everything under `instances`, in order. A file that two globs match is read once. */
export function loadInstances(file: ConfigFile, problem: Problem): Instance[] {
  const seen = new Set<string>();
  const instances = listOf(file.config.instances).flatMap((source, entry) => {
    const at = <T>(path: readonly PropertyKey[], step: () => T): T =>
      file.at(['instances', entry, ...path], step);
    if (!source.files && !source.inline && !source.generate) {
      throw new InputError(
        'an entry of "instances" needs files, inline or generate',
        file.placeOf(['instances', entry]),
      );
    }
    const format = at(['format'], () => requireFormat(problem, source.format));
    const paths = listOf(source.files)
      .flatMap((pattern, index) => at(['files', index], () => matchingFiles(pattern, file.folder)))
      .filter((path) => !seen.has(path) && seen.add(path));
    const { size, count = 1, seed = file.config.seed } = source.generate ?? {};
    return [
      ...paths.flatMap((path) => readInstances(problem, shorterPath(path), format)),
      ...listOf(source.inline).flatMap((text, index) =>
        at(['inline', index], () => inlineInstances(problem, text, format)),
      ),
      ...listOf(size).flatMap((each, index) =>
        at(['generate', 'size', index], () => generateInstances(problem, each, count, seed)),
      ),
    ];
  });
  return withUniqueNames(instances);
}

/** In natural order, so that 7x7 comes before 10x10. A folder stands for the files in it. */
function matchingFiles(pattern: string, folder: string): string[] {
  const literal = resolve(folder, pattern);
  if (existsSync(literal) && statSync(literal).isFile()) return [literal];
  const find = (caseSensitiveMatch: boolean): string[] =>
    globSync(pattern, { cwd: folder, absolute: true, caseSensitiveMatch });
  const matches = [...new Set([...find(true), ...find(false)])];
  if (matches.length > 0) return matches.map((path) => resolve(path)).sort(naturalOrder);
  throw new InputError(`"${pattern}" matches no file; paths are relative to the config's folder`);
}

function shorterPath(path: string): string {
  const fromHere = relative('.', path);
  return fromHere.length < path.length && fromHere !== '-' ? fromHere : path;
}
