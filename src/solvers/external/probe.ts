import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';
import { fingerprintOf, sha256 } from '../../core/hash.ts';
import { type Exit, inScratchFolder, launch } from './launch.ts';

const FLOOR_LAUNCHES = 5;
const FLOOR_BUDGET_MS = 300;

/** The absolute path of a program on PATH, or of one named by a path from `cwd`. */
export function findProgram(program: string, cwd: string = '.'): string | undefined {
  const path = which.sync(program.includes('/') ? resolve(cwd, program) : program, { nothrow: true });
  return path === null ? undefined : resolve(path);
}

/** Hashes the program and those of its arguments that are files, such as a script. */
export function fingerprintCommand(command: readonly string[], cwd: string = '.'): string {
  return fingerprintOf(
    command.map((word) => {
      const path = resolve(cwd, word);
      return isFile(path) ? sha256(readFileSync(path)) : word;
    }),
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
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
