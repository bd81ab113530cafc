// Which of a folder's earlier outcomes a sweep goes on with.
import { unusualOptions } from '../catalog/contender.ts';
import { groupBy } from '../core/lists.ts';
import type { Plan } from '../experiment/plan.ts';
import { type Build, buildsOf, isEarlierBuild } from '../results/builds.ts';
import { crossCheck } from '../results/cross-check.ts';
import type { JournalDraft } from '../results/journal.ts';
import type { ContenderEntry, ResolvedConfig } from '../results/manifest.ts';
import type { Status } from '../results/record.ts';
import { recordsOf, runFinder, runKey, splitKey } from '../results/runs.ts';

/** By label, the keys that each contender of the config had under other code. The latest comes last. */
function earlierKeys({ config, grid }: Plan, builds: readonly Build[]): Map<string, string[]> {
  const keys = new Map(config.contenders.map(({ label, key }) => [label, key]));
  const contenders = grid.map(({ label, encoding, solver, options }) => ({
    label,
    encoding: encoding.name,
    solver: solver.name,
    options,
    key: keys.get(label) ?? '',
  }));
  const present = buildsOf({ ...config, contenders });
  return new Map(
    grid.map((contender, index) => {
      const unusual = unusualOptions(contender);
      const earlier = builds.filter((build) => isEarlierBuild(build, present[index]!, unusual));
      return [contender.label, earlier.map(({ key }) => key)];
    }),
  );
}

/** Fills the runs that have no outcome with those that other code measured. Being journalled, they then stay. */
export function keepStale(plan: Plan, journal: JournalDraft, builds: readonly Build[]): void {
  const earlier = earlierKeys(plan, builds);
  const heirs = groupBy(
    plan.config.contenders.flatMap(({ label, key }) => earlier.get(label)!.map((old) => ({ old, key }))),
    ({ old }) => old,
  );
  const isOpen = (key: string): boolean => !journal.outcomes.has(key) || journal.stale.has(key);
  journal.absorb(journal.folder, (entry) => {
    const [contender, rest] = splitKey(entry.key);
    const keys = heirs.get(contender)?.map(({ key }) => key + rest) ?? [];
    return keys.filter(isOpen).map((key) => ({ ...entry, key, stale: true }));
  });
}

/** How many outcomes in the journal other code measured for the config's contenders. */
export function countKeepable(plan: Plan, journal: JournalDraft, builds: readonly Build[]): number {
  const earlier = earlierKeys(plan, builds);
  const known = [...journal.outcomes.keys()].map(splitKey);
  const keepable = plan.config.contenders.flatMap(({ label, key }) =>
    known.filter(([old]) => earlier.get(label)!.includes(old)).map(([, rest]) => key + rest),
  );
  return new Set(keepable.filter((key) => !journal.outcomes.has(key))).size;
}

/** Withdraws the outcomes of these statuses as `runs.csv` shows them, so after the cross-check. Gives their number. */
export function retry(plan: Plan, journal: JournalDraft, builds: readonly Build[], statuses: readonly Status[]): number {
  const design = { config: withAbsentContenders(plan, journal, builds), instances: plan.instances };
  const runOf = runFinder(design);
  const runs = crossCheck(design, recordsOf(design.config, plan.instances, journal.outcomes))
    .filter(({ status }) => statuses.includes(status))
    .map(runOf)
    .filter(({ contender }) => plan.config.contenders.includes(contender));
  for (const run of runs) journal.withdraw(runKey(run, plan.config.seed));
  return runs.length;
}

/** The config, and the contenders that cannot run on this machine but have records from another. */
export function withAbsentContenders(plan: Plan, journal: JournalDraft, builds: readonly Build[]): ResolvedConfig {
  const { config, grid, missing } = plan;
  if (missing.length === 0) return config;
  const earlier = earlierKeys(plan, builds);
  const recorded = new Set(Array.from(journal.outcomes.keys(), (key) => splitKey(key)[0]));
  const contenders = grid.flatMap(({ label }): ContenderEntry | [] => {
    const installed = config.contenders.find((entry) => entry.label === label);
    const build = builds.findLast(({ key }) => recorded.has(key) && earlier.get(label)!.includes(key));
    if (installed || !build) return installed ?? [];
    const { settings: _, limits: __, ...entry } = build;
    return { ...entry, label };
  });
  return { ...config, contenders };
}
