import type { View } from '../../results/manifest.ts';
import { keyNamed, valuesIn, valuesOf } from './keys.ts';
import { ViewMistake } from './mistake.ts';
import type { Pool } from './pool.ts';

/** Keeps the instances and contenders that have one of the given values for every key. */
export function narrow(pool: Pool, where: View['where'] = {}): Pool {
  const conditions = Object.entries(where).map(([typed, texts]) => {
    const key = keyNamed(typed, pool, ['where', typed]);
    const known = valuesOf(key, pool);
    const values = texts.flatMap((text) => valuesIn(text, key.key, known, ['where', typed]));
    return { ...key, values: new Set<string | undefined>(values) };
  });
  if (conditions.length === 0) return pool;

  const { manifest } = pool;
  const instances = manifest.instances.filter((instance) =>
    conditions.every(({ ofInstance, values }) => !ofInstance || values.has(ofInstance(instance))),
  );
  const contenders = manifest.config.contenders.filter((contender) =>
    conditions.every(({ ofContender, values }) => !ofContender || values.has(ofContender(contender))),
  );
  if (instances.length === 0 || contenders.length === 0) {
    const what = instances.length === 0 ? 'instance' : 'contender';
    throw new ViewMistake(['where'], `no ${what} fits all of ${whereWords(where).join(' and ')}`);
  }
  const names = new Set(instances.map(({ name }) => name));
  const labels = new Set(contenders.map(({ label }) => label));
  return {
    ...pool,
    manifest: { ...manifest, instances, config: { ...manifest.config, contenders } },
    records: pool.records.filter(({ instance, label }) => names.has(instance) && labels.has(label)),
    instances: pool.instances.filter(({ name }) => names.has(name)),
  };
}

/** `family=queen,myciel` for each key. */
export function whereWords(where: View['where'] = {}): string[] {
  return Object.entries(where).map(([key, values]) => `${key}=${values.join(',')}`);
}
