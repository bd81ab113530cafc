// Compiles each built-in solver's assembly/main.ts, which is AssemblyScript, to dist/solvers/NAME.wasm.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const SOLVERS = 'src/solvers/builtin';
const FLAGS = '-O3 --runtime stub --noAssert --use abort= --enable simd --initialMemory 4'.split(' ');

/** @param {string} name */
function hashOfSources(name) {
  const sources = globSync([`${SOLVERS}/assembly/*.ts`, `${SOLVERS}/${name}/assembly/*.ts`]).sort();
  const hash = createHash('sha256');
  for (const file of [...sources, 'scripts/build/engines.js', 'node_modules/assemblyscript/package.json'])
    hash.update(readFileSync(file));
  return hash.digest('hex');
}

mkdirSync('dist/solvers', { recursive: true });
for (const main of globSync(`${SOLVERS}/*/assembly/main.ts`)) {
  const name = main.split('/').at(-3) ?? '';
  const [binary, stamp] = [`dist/solvers/${name}.wasm`, `dist/solvers/${name}.sources`];
  const hash = hashOfSources(name);
  if (existsSync(binary) && existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) continue;

  // Loading the compiler alone takes longer than the rest of the build.
  const { default: asc } = await import('assemblyscript/asc');
  const { error, stderr } = await asc.main([main, '--outFile', binary, ...FLAGS]);
  process.stderr.write(stderr.toString());
  if (error) process.exitCode = 1;
  else writeFileSync(stamp, hash);
}
