import { groupBy } from '../core/lists.ts';
import { formatOptions } from '../core/options.ts';
import type { ContenderEntry, ResolvedConfig } from '../results/manifest.ts';

/** The settings with which a contender changes the problem, such as `k=3`. */
export function problemSettingsOf({ problem_options }: ResolvedConfig, { options }: ContenderEntry): string {
  return formatOptions(
    Object.fromEntries(Object.entries(options).filter(([name]) => problem_options.includes(name))),
  );
}

/** The contenders that solve the same problem, by the settings that set it apart. Mostly that is all of them. */
export function fieldsOf<T extends ContenderEntry>(
  config: ResolvedConfig,
  contenders: readonly T[],
): Map<string, T[]> {
  const varied = config.problem_options.filter((name) =>
    contenders.some(({ options }) => options[name] !== contenders[0]!.options[name]),
  );
  return groupBy(contenders, (contender) =>
    problemSettingsOf({ ...config, problem_options: varied }, contender),
  );
}
