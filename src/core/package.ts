import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The absolute path of a file that ships with encbench. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** The script that Node runs as the `encbench` command. */
export const CLI: string = packageFile('dist/cli/main.js');

export const VERSION: string = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
