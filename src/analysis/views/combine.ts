import { distinct, distinctBy, groupBy, repeatCounter } from '../../core/lists.ts';
import { formatOptions } from '../../core/options.ts';
import { crossCheck } from '../../results/cross-check.ts';
import type { ContenderEntry, InstanceEntry } from '../../results/manifest.ts';
import type { RunRecord } from '../../results/record.ts';
import type { Results } from '../../results/results.ts';
import { settingsOf } from '../matching.ts';
import { jointManifest, underLimit } from './joint-setup.ts';

/** A result folder that a view reads. */
export interface Source {
  /** What `folder` calls it. No two sources of a view have the same. */
  readonly name: string;
  /** Where it is, unless the report is its own. The page needs the way from its folder to here. */
  readonly path?: string;
  readonly results: Results;
}

/** What a source's instances and contenders are called in the view, by their own names and labels. */
export interface Renaming {
  readonly source: Source;
  readonly instances: ReadonlyMap<string, InstanceEntry>;
  readonly contenders: ReadonlyMap<string, ContenderEntry>;
}

/**
 * Several folders as one set of results. Instances are matched by content, and contenders by label.
 * With `apart`, runs that two folders made on one instance stay under separate contenders.
 */
export function combine(
  sources: readonly Source[],
  apart: boolean,
): { results: Results; renamings: Renaming[] } {
  const instances = matchedInstances(sources);
  const contenders = matchedContenders(sources, instances, apart);
  const renamings = sources.map((source, at) => ({
    source,
    instances: instances[at]!,
    contenders: contenders[at]!,
  }));
  if (sources.length === 1) return { results: sources[0]!.results, renamings };

  const all = <T>(maps: readonly ReadonlyMap<string, T>[]): T[] =>
    distinct(maps.flatMap((map) => [...map.values()]));
  const manifest = jointManifest(sources, all(instances), all(contenders));
  const stored = renamings.flatMap(({ source, instances: entries }) =>
    source.results.instances.flatMap((instance) => {
      const entry = entries.get(instance.name);
      return entry ? { ...instance, name: entry.name } : [];
    }),
  );
  const { timeout_ms } = manifest.config.limits;
  const lowered = sources.some(({ results }) => results.manifest.config.limits.timeout_ms > timeout_ms);
  const records = crossCheck(manifest, jointRecords(renamings));
  return {
    results: {
      manifest,
      records: lowered ? records.map((record) => underLimit(record, timeout_ms)) : records,
      instances: distinctBy(stored, ({ name }) => name),
    },
    renamings,
  };
}

/** For each source. An instance keeps the name and facts that it has in the first source that holds it. */
function matchedInstances(sources: readonly Source[]): Map<string, InstanceEntry>[] {
  if (sources.length === 1)
    return [new Map(sources[0]!.results.manifest.instances.map((instance) => [instance.name, instance]))];
  const byContent = new Map<string, InstanceEntry>();
  const names = new Set<string>();
  return sources.map(({ name: folder, results }) => {
    const entries = results.manifest.instances.map((instance): [string, InstanceEntry] => {
      const content = `${instance.sha256} ${instance.copy ?? 0}`;
      if (!byContent.has(content)) {
        const name = names.has(instance.name) ? `${instance.name} [${folder}]` : instance.name;
        names.add(name);
        byContent.set(content, { ...instance, name, folder, index: byContent.size });
      }
      return [instance.name, byContent.get(content)!];
    });
    return new Map(entries);
  });
}

/**
 * For each source. Namesakes are one contender, unless their settings differ, or they are different
 * builds that ran the same instance. Those kept apart get their folder in their label and as an option.
 */
function matchedContenders(
  sources: readonly Source[],
  instances: readonly ReadonlyMap<string, InstanceEntry>[],
  apart: boolean,
): Map<string, ContenderEntry>[] {
  const overlap = (places: readonly number[]): boolean => {
    const held = places.flatMap((at) => [...instances[at]!.values()]);
    return distinct(held).length < held.length;
  };
  const separate = apart && overlap([...sources.keys()]);
  const entries = sources.flatMap(({ results }, at) =>
    results.manifest.config.contenders.map((contender) => ({ at, contender })),
  );
  const matched = sources.map(() => new Map<string, ContenderEntry>());
  for (const [label, namesakes] of groupBy(entries, ({ contender }) => contender.label)) {
    const differIn = (fact: (contender: ContenderEntry) => string): boolean =>
      distinct(namesakes.map(({ contender }) => fact(contender))).length > 1;
    const split =
      separate ||
      differIn(settingsOf) ||
      (differIn(({ key }) => key) && overlap(namesakes.map(({ at }) => at)));
    for (const { at, contender } of namesakes) {
      const folder = sources[at]!.name;
      const own = {
        ...contender,
        label: namesakes.length > 1 ? `${label} [${folder}]` : label,
        options: { ...contender.options, folder },
      };
      matched[at]!.set(label, split ? own : namesakes[0]!.contender);
    }
  }
  return matched;
}

/** A second folder's runs are further repetitions, by other workers. A run that two folders hold counts once. */
function jointRecords(renamings: readonly Renaming[]): RunRecord[] {
  const repetitions = repeatCounter();
  const seen = new Set<string>();
  return renamings.flatMap(({ source, instances, contenders }, at) =>
    source.results.records.flatMap((record) => {
      const { name, family = null } = instances.get(record.instance)!;
      const { label, options } = contenders.get(record.label)!;
      const run = JSON.stringify([name, label, record.shuffle, record.seed]);
      const measurement = `${run} ${record.repetition} ${record.status} ${record.total_ms} ${record.solve_ms}`;
      if (seen.has(measurement)) return [];
      seen.add(measurement);
      return {
        ...record,
        instance: name,
        family,
        label,
        options: formatOptions(options),
        repetition: repetitions(run) + 1,
        worker: record.worker === null ? null : record.worker * renamings.length + at,
      };
    }),
  );
}
