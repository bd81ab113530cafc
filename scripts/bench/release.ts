import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { packageFile } from '../../dist/core/package.js';

const COMMIT = 'fc0353e';

/** The folder of the first release, built. It is built once, unless `ENCBENCH_RELEASE` names one. */
export async function builtRelease(): Promise<string> {
  const named = process.env.ENCBENCH_RELEASE;
  if (named) {
    const folder = resolve(process.env.INIT_CWD ?? '.', named);
    if (existsSync(join(folder, 'dist/cli/main.js'))) return folder;
    throw new Error(`ENCBENCH_RELEASE names ${folder}, which holds no built encbench`);
  }
  const folder = packageFile(`node_modules/.cache/encbench-${COMMIT}`);
  if (existsSync(folder)) return folder;

  console.error(`Building the release, ${COMMIT}...`);
  mkdirSync(dirname(folder), { recursive: true });
  const unfinished = mkdtempSync(`${folder}-`);
  try {
    const archive = join(unfinished, 'release.tar');
    await execa('git', ['archive', '--output', archive, COMMIT], { cwd: packageFile('.') });
    const inside = execa({ cwd: unfinished });
    await inside`tar -xf ${archive}`;
    await inside`npm ci --include=dev --ignore-scripts`;
    await inside`npm run build`;
    renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}
