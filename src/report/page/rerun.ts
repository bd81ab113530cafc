import { shellCommand } from '../../core/shell.ts';
import type { ContenderEntry, ResolvedConfig } from '../../results/manifest.ts';

/** The `encbench solve` command that repeats a contender's run, quoted, on either side of its INPUT. */
export interface Rerun {
  readonly before: string;
  readonly after: string;
}

export function rerunOf({ encoding, solver, options }: ContenderEntry, config: ResolvedConfig): Rerun {
  const declared = Object.hasOwn(config.solvers, solver) && config.solvers[solver];
  const settings = Object.keys(options).sort();
  return {
    before: shellCommand(['encbench', 'solve', config.problem]),
    after: shellCommand([
      ...['--encoding', encoding, '--solver', solver],
      ...(declared ? ['--solver-command', shellCommand(declared.command)] : []),
      ...settings.flatMap((name) => ['--option', `${name}=${options[name]}`]),
      ...['--task', config.task, '--timeout', `${config.limits.timeout_ms / 1000}s`],
      ...config.plugins.flatMap(({ file }) => ['--plugin', file]),
    ]),
  };
}

/** What the command ends with for a shuffled run. */
export function shuffleWordsOf(shuffle: number, { seed }: ResolvedConfig): string {
  return shuffle === 0 ? '' : `--shuffle ${shuffle} --seed ${seed}`;
}
