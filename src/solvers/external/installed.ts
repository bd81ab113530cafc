// What `scripts/install-solvers.sh` takes from conda-forge has a folder of its own.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../core/package.ts';
import { shellCommand } from '../../core/shell.ts';

export function installedBin(folder: string, program: string): string {
  return join(
    process.env.XDG_DATA_HOME || join(homedir(), '.local/share'),
    'encbench',
    folder,
    'bin',
    program,
  );
}

export function installCommand(solver: string): string {
  return shellCommand(['bash', packageFile('scripts/install-solvers.sh'), solver]);
}
