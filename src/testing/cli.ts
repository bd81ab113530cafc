import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { CLI } from '../core/package.ts';

/** A folder with these files, removed after the test. Anything but text is written as JSON. */
export function workspace(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'test-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const path = (name) => join(root, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(path(name), isRaw ? content : JSON.stringify(content, null, 1));
  };
  const read = (name) => readFileSync(path(name), 'utf8');
  for (const [name, content] of Object.entries(files)) write(name, content);
  mkdirSync(path('tmp'));
  return {
    root,
    path,
    write,
    read,
    csv: (name) => parse(read(name), { columns: true }),
    /** Runs the built program here. Its temporary files go to `tmp`. */
    encbench: (args, { env = {}, ...options } = {}) =>
      execa(process.execPath, [CLI, ...args], {
        cwd: root,
        reject: false,
        env: { TMPDIR: path('tmp'), ...env },
        ...options,
      }),
  };
}

export function jsonLines(stdout) {
  return stdout.split('\n').map((line) => JSON.parse(line));
}
