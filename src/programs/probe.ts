import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';
import { fingerprintOf, sha256 } from '../core/hash.ts';
import { type Exit, inScratchFolder, launch } from './launch.ts';

const FLOOR_LAUNCHES = 5;
const FLOOR_BUDGET_MS = 300;

/** The absolute path of a program on PATH, or of one named by a path from `cwd`. */
export function findProgram(program: string, cwd: string = '.'): string | undefined {
  const path = which.sync(program.includes('/') ? resolve(cwd, program) : program, { nothrow: true });
  return path === null ? undefined : resolve(path);
}

const SCRIPT_OR_SETTINGS = /\.([cm]?[jt]s|py|sh|pl|rb|jar|cfg|conf|ini|toml|ya?ml|params)$/i;

/** Hashes the words, and the programs, scripts and settings that they name. Other files may be its output. */
export function fingerprintCommand(command: readonly string[], cwd: string = '.'): string {
  const named = command
    .flatMap((word) => [word, ...word.split(/[\s='";]+/)])
    .map((word) => resolve(cwd, word));
  const hashes = [...new Set(named)].filter(isPartOfSolver).map((path) => sha256(readFileSync(path)));
  return fingerprintOf([command.slice(1), hashes]);
}

function isPartOfSolver(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (SCRIPT_OR_SETTINGS.test(path) || (stats.mode & 0o111) !== 0);
  } catch {
    return false;
  }
}

/** Launches a command that solves nothing a few times, and gives its exit and its shortest time. */
export function idleLaunch(command: readonly string[]): Promise<{ exit: Exit; floorMs: number }> {
  return inScratchFolder(async (folder) => {
    const deadline = performance.now() + FLOOR_BUDGET_MS;
    let floorMs = Infinity;
    for (let launches = 1; ; launches++) {
      const exit = await launch(command, { folder });
      floorMs = Math.min(floorMs, exit.usage().wallMs);
      if (launches === FLOOR_LAUNCHES || (launches > 1 && performance.now() > deadline))
        return { exit, floorMs };
    }
  });
}
