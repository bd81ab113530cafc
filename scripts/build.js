// Builds dist/: the compiler first, then each step in build/. Plain JavaScript, since nothing is built yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const compiler = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'];
process.exitCode = spawnSync(process.execPath, compiler, { stdio: 'inherit' }).status ?? 1;
for (const step of existsSync('scripts/build') ? readdirSync('scripts/build').sort() : [])
  await import(`./build/${step}`);
