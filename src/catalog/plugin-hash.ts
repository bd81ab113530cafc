import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sha256 } from '../core/hash.ts';

const RELATIVE_PATH = /['"`](\.\.?\/[^'"`\n]*)['"`]/g;
const SOURCE_FILE = /\.[cm]?[jt]s$/;
const IMPLIED_ENDINGS = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];

/** Hashes a plugin together with the files that it names by relative path, and those that they name. */
export function hashPlugin(file: string): string {
  const files = new Set([file]);
  const hashes: string[] = [];
  for (const current of files) {
    const content = readFileSync(current);
    hashes.push(sha256(content));
    if (!SOURCE_FILE.test(current)) continue;
    for (const [, path] of content.toString().matchAll(RELATIVE_PATH)) {
      const base = resolve(dirname(current), path!);
      const candidates = [...IMPLIED_ENDINGS.map((ending) => base + ending), base.replace(/js$/, 'ts')];
      const found = candidates.find((candidate) => existsSync(candidate) && statSync(candidate).isFile());
      if (found) files.add(found);
    }
  }
  return sha256(hashes.join());
}
