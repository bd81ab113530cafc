// Reruns the shipped studies and compares each with its reference in results/reference/.
// Arguments select studies by name. With --update, the new results become the reference.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { CLI, packageFile } from '../dist/core/package.js';
import { unknownName } from '../dist/core/suggest.js';
import { copyAsReference } from './reference.ts';

const update = process.argv.includes('--update');
const wanted = process.argv.slice(2).filter((argument) => argument !== '--update');
const studies = readdirSync(packageFile('experiments'))
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => basename(file, '.yaml'));

async function encbench(...args: string[]): Promise<boolean> {
  const command = [CLI, ...args];
  const { failed, exitCode } = await execa(process.execPath, command, { stdio: 'inherit', reject: false });
  if (exitCode === 130) process.exit(exitCode);
  return !failed;
}

function makeReference(name: string, out: string, reference: string): void {
  copyAsReference(out, reference);
  if (name === 'quickstart') cpSync(join(out, 'charts/cactus.png'), packageFile('docs/quickstart.png'));
}

async function reproduce(name: string): Promise<string> {
  const [out, reference] = [
    packageFile(`results/reproduced/${name}`),
    packageFile(`results/reference/${name}`),
  ];
  if (!(await encbench('run', name, '--out', out, '--fresh'))) return 'FAILED to run';
  const agrees = existsSync(reference) ? await encbench('compare', reference, out) : undefined;
  if (update) makeReference(name, out, reference);
  if (agrees === undefined) return 'ran, with no reference to compare with';
  return agrees ? 'no changed answer, no reversed verdict' : 'FAILED: it conflicts with the reference';
}

const stray = wanted.find((name) => !studies.includes(name));
if (stray) {
  console.error(unknownName('study', stray, studies));
  process.exit(2);
}
const lines: string[] = [];
for (const name of wanted.length > 0 ? wanted : studies) {
  console.log(`\n=== ${name} ===\n`);
  const started = performance.now();
  const outcome = await reproduce(name);
  lines.push(`${name}: ${outcome} (${Math.round((performance.now() - started) / 1000)} s)`);
  if (outcome.startsWith('FAILED')) process.exitCode = 1;
}
console.log(`\n${lines.join('\n')}`);
