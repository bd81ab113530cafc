import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const folder = mkdtempSync(join(tmpdir(), 'encbench-bench-'));

export function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function verdict(what: string, figure: string, target: string, met: boolean): void {
  console.log(`| ${what} | ${figure} | ${target} | ${met ? 'met' : 'MISSED'} |`);
}
