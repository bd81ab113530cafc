import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../core/errors.ts';
import { distinct, groupBy, range } from '../core/lists.ts';
import { crossCheck } from '../results/cross-check.ts';
import { FILES } from '../results/files.ts';
import { loadResults } from '../results/folder.ts';
import type { InstanceEntry, Manifest, ResolvedConfig } from '../results/manifest.ts';
import type { RunRecord } from '../results/record.ts';
import type { Results } from '../results/results.ts';
import { Store } from '../results/store.ts';
import { distinctMachines, publishReport } from './publish.ts';

const LACKS = 'This merge is missing shard';

interface Part extends Results {
  readonly folder: string;
}

type Heading = Pick<Part, 'folder' | 'manifest'>;

/** Joins the shards of one experiment. Each instance comes whole from one folder, so its runs stay paired. */
export async function mergeFolders(folders: readonly string[], out: string): Promise<Results> {
  if (folders.some((folder) => resolve(folder) === resolve(out))) {
    throw new InputError('is one of the folders to merge; choose another --out', { file: out });
  }
  const parts = distinct(folders).map((folder): Part => ({ folder, ...loadResults(folder) }));
  const first = parts.find(({ manifest }) => manifest.shards) ?? parts[0]!;
  for (const part of parts) requireSameExperiment(first, part);
  const sources = sourceOfEachInstance(parts);
  const manifest = mergedManifest(parts, sources);
  const results: Results = {
    manifest,
    records: crossCheck(
      manifest.config,
      sources.flatMap(({ records }) => records),
    ),
    instances: [
      ...new Map(parts.flatMap(({ instances }) => instances).map((stored) => [stored.name, stored])).values(),
    ],
  };

  const store = new Store(out);
  try {
    if (store.previous) requireSameExperiment(first, { folder: out, manifest: store.previous });
    for (const part of parts) {
      store.journal.absorb(part.folder);
      store.adopt(part);
      copyInstanceFiles(part, store);
    }
    store.writeInstanceIndex(results.instances);
    store.writeRecords(results);
    await publishReport(out, results);
    return results;
  } finally {
    store.close();
  }
}

/** Keys may differ, since they cover the builds of Node and the solvers, which `mergedManifest` notes. */
function requireSameExperiment(first: Heading, part: Heading): void {
  const comparable = ({ manifest: { config } }: Heading): Partial<Record<keyof ResolvedConfig, unknown>> => ({
    ...config,
    contenders: config.contenders.map((contender) => ({ ...contender, key: '' })),
  });
  const [a, b] = [comparable(first), comparable(part)];
  const differing = Object.keys(a).filter(
    (key) => !isDeepStrictEqual(Reflect.get(a, key), Reflect.get(b, key)),
  );
  const [wholeA, wholeB] = [first, part].map(({ manifest }) => manifest.shards?.whole.fingerprint);
  if (wholeA && wholeB && wholeA !== wholeB) differing.push('instances');
  if (differing.length === 0) return;
  throw new InputError(
    `is not the same experiment as ${first.folder}: they differ in ${differing.join(', ')}`,
    {
      file: part.folder,
    },
  );
}

interface Source {
  readonly instance: InstanceEntry;
  readonly records: readonly RunRecord[];
}

/** Where two folders hold an instance, the one with more of its records is taken. */
function sourceOfEachInstance(parts: readonly Part[]): Source[] {
  const sources = new Map<string, Source>();
  for (const { folder, manifest, records } of parts) {
    const byInstance = groupBy(records, (record) => record.instance);
    for (const instance of manifest.instances) {
      const source = { instance, records: byInstance.get(instance.name) ?? [] };
      const rival = sources.get(instance.name);
      if (rival && rival.instance.sha256 !== instance.sha256) {
        throw new InputError(`its instance ${instance.name} differs from that of an earlier folder`, {
          file: folder,
        });
      }
      if (!rival || rival.records.length < source.records.length) sources.set(instance.name, source);
    }
  }
  return [...sources.values()].sort((a, b) => a.instance.index - b.instance.index);
}

function mergedManifest(parts: readonly Part[], sources: readonly Source[]): Manifest {
  const manifests = parts.map(({ manifest }) => manifest);
  const { shards: _, ...first } = manifests[0]!;
  const split = manifests.find((manifest) => manifest.shards)?.shards;
  const present = new Set(sources.map(({ instance }) => instance.index));
  const absent = range(split?.whole.count ?? 0).filter((index) => !present.has(index));
  const missing = distinct(absent.map((index) => (index % split!.of) + 1)).sort((a, b) => a - b);
  const held = range(split?.of ?? 0)
    .map((index) => index + 1)
    .filter((number) => !missing.includes(number));
  const builds = distinct(manifests.map(({ config }) => config.contenders.map(({ key }) => key).join()));
  const notes = [
    ...manifests.flatMap((manifest) => manifest.notes).filter((note) => !note.startsWith(LACKS)),
    ...(missing.length > 0 ? [`${LACKS} ${missing.join(', ')} of ${split!.of}.`] : []),
    ...(builds.length > 1
      ? ['The merged folders were run with different builds of encbench, Node or a solver.']
      : []),
  ];
  return {
    ...first,
    ...(missing.length > 0 && { shards: { ...split!, held } }),
    state: manifests.every(({ state }) => state === 'finished') ? 'finished' : 'running',
    started: manifests.map(({ started }) => started).sort()[0]!,
    machines: distinctMachines(manifests.flatMap(({ machines }) => machines)),
    notes: distinct(notes),
    instances: sources.map(({ instance }) => instance),
  };
}

function copyInstanceFiles({ folder, instances }: Part, store: Store): void {
  for (const { input } of instances) {
    const path = join(folder, FILES.instanceFolder, basename(input));
    if (input.startsWith(`${FILES.instanceFolder}/`) && existsSync(path)) {
      store.writeInstanceFile(basename(input), readFileSync(path, 'utf8'));
    }
  }
}
