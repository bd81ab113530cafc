import { existsSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import { InputError } from '../core/errors.ts';
import type { View } from '../results/manifest.ts';
import { SettingsFile } from './config-file.ts';
import { viewSchema } from './view-schema.ts';

/** A saved view, in YAML or JSON. */
export class ViewFile extends SettingsFile<View> {
  constructor(path: string) {
    super(path, viewSchema);
  }
}

/** A config's view: written in place, or in a file whose path is relative to the config. */
export function viewIn(given: View | string, configPath: string): View {
  if (typeof given !== 'string') return given;
  return new ViewFile(isAbsolute(given) ? given : join(dirname(configPath), given)).config;
}

const HEADING = '# To ask this of any results: encbench report DIR... --view THIS-FILE --out FOLDER\n';

/** A file that already says the same is left alone, since it may be the user's own, with comments. */
export function writeViewFile(path: string, view: View): void {
  if (existsSync(path) && says(path, view)) return;
  const compare = view.compare?.map(({ axis, values }) => ({ [axis]: values }));
  writeFileSync(path, HEADING + stringify({ ...view, compare }));
}

function says(path: string, view: View): boolean {
  try {
    return isDeepStrictEqual(new ViewFile(path).config, view);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
