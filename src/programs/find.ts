import { resolve } from 'node:path';
import which from 'which';

/** The absolute path of a program on PATH, or of one named by a path from `cwd`. */
export function findProgram(program: string, cwd: string = '.'): string | undefined {
  const path = which.sync(program.includes('/') ? resolve(cwd, program) : program, { nothrow: true });
  return path === null ? undefined : resolve(path);
}
