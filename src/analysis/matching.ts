import { groupBy, range } from '../core/lists.ts';
import { formatOptions } from '../core/options.ts';
import type { ContenderEntry, Manifest } from '../results/manifest.ts';
import type { Entrant } from './attempts.ts';

/** The same thing in two result folders. */
export interface Match<T> {
  readonly a: T;
  readonly b: T;
}

/** Positions in the two manifests, by content. Copies pair off in order. */
export function matchInstances(a: Manifest, b: Manifest): Match<number>[] {
  if (a.config.problem !== b.config.problem) return [];
  const inB = groupBy(range(b.instances.length), (position) => b.instances[position]!.sha256);
  return a.instances.flatMap(({ sha256 }, position) => {
    const other = inB.get(sha256)?.shift();
    return other === undefined ? [] : { a: position, b: other };
  });
}

/** By label, and then what is left by encoding, solver and options. */
export function matchContenders(inA: readonly Entrant[], inB: readonly Entrant[]): Match<Entrant>[] {
  const unclaimed = groupBy(
    inB.filter((b) => !inA.some((a) => a.label === b.label)),
    settingsOf,
  );
  return inA.flatMap((a) => {
    const b = inB.find(({ label }) => label === a.label) ?? unclaimed.get(settingsOf(a))?.shift();
    return b ? { a, b } : [];
  });
}

export function settingsOf({ encoding, solver, options }: ContenderEntry): string {
  return `${encoding}/${solver} ${formatOptions(options)}`.trimEnd();
}
