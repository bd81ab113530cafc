import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sha256 } from '../core/hash.ts';
import { filesOfCommand } from '../programs/probe.ts';

/** Any stretch of a line between two quotes. Matches may overlap, so that a stray apostrophe hides no string. */
const QUOTED = /(?<=['"`])[^'"`\n]{1,500}(?=['"`])/g;
const RELATIVE_PATH = /^\.\.?\//;
const SOURCE_FILE = /\.[cm]?[jt]s$/;
const IMPLIED_ENDINGS = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];

/** A plugin, the files that it names by relative path, the scripts and programs beside it that it names, and so on. */
export function filesOfPlugin(plugin: string): string[] {
  const files = new Set([plugin]);
  for (const file of files) {
    if (!SOURCE_FILE.test(file)) continue;
    for (const [text] of readFileSync(file, 'utf8').matchAll(QUOTED)) {
      for (const named of filesNamedBy(text, dirname(file))) files.add(named);
    }
  }
  return [...files];
}

export function hashPlugin(plugin: string): string {
  return sha256(
    filesOfPlugin(plugin)
      .map((file) => sha256(readFileSync(file)))
      .join(),
  );
}

function filesNamedBy(text: string, folder: string): string[] {
  const scripts = filesOfCommand([text], folder);
  if (!RELATIVE_PATH.test(text)) return scripts;
  const base = resolve(folder, text);
  const candidates = [...IMPLIED_ENDINGS.map((ending) => base + ending), base.replace(/js$/, 'ts')];
  return [...candidates.filter(isFile).slice(0, 1), ...scripts];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
