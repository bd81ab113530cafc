import type { Solver } from '../../../contracts/solver.ts';
import { Unsupported } from '../../../core/errors.ts';
import { sumOf } from '../../../core/lists.ts';
import { placeholdersIn } from '../../../core/placeholders.ts';
import type { Term } from '../../../models/objective.ts';
import { findProgram } from '../../../programs/find.ts';
import { identify, idleLaunch } from '../../../programs/probe.ts';
import type { CounterPatterns } from '../counters.ts';
import { type BaseSolver, traitsOf, type Variant, withSeed } from '../declaration.ts';
import { installedBin } from '../installed.ts';
import type { Posing } from './formats.ts';
import { nativeMethods, type Request } from './methods.ts';

/** What is particular to a program that encbench knows by name. */
export interface KnownNative
  extends Pick<Solver, 'name' | 'description' | 'model' | 'alsoTakes' | 'supports' | 'options'> {
  readonly program: string;
  readonly howToInstall: string;
  readonly versionFlag: string;
  readonly versionPattern: RegExp;
  readonly counters: CounterPatterns;
  readonly lists?: boolean;
  /** Left out if its search has no randomness. */
  readonly seeding?: readonly string[];
  /** `name` is what the config calls it. */
  prepare(name: string, request: Request, folder: string): Posing & { readonly flags: readonly string[] };
}

/** The solver for a known program, or for a variant of it that a config declares. */
export function knownNative(known: KnownNative, variant?: Variant): Solver & BaseSolver {
  const { name = known.name, cwd, args = [], depends, counters: declared } = variant ?? {};
  const { model, alsoTakes = [], supports = [], options = {}, seeding = [] } = known;
  const seedsItself = placeholdersIn(args).includes('seed');
  const find = () => findProgram(known.program) ?? findProgram(installedBin(known.name, known.program));
  return {
    kind: 'solver',
    name,
    description: variant ? `a variant of ${known.name}` : known.description!,
    model,
    alsoTakes,
    supports,
    options,
    seeded: seedsItself || seeding.length > 0,
    ...traitsOf(variant),
    external: {
      howToInstall: known.howToInstall,
      async probe() {
        const path = find();
        if (!path) return undefined;
        const { exit, floorMs } = await idleLaunch([path, known.versionFlag]);
        const identity = identify([path, ...args], cwd, depends, declared);
        const version = known.versionPattern.exec(exit.stdout + exit.stderr)?.[1] ?? identity.version;
        return { ...identity, version, launchFloorMs: floorMs };
      },
    },
    ...nativeMethods({
      name,
      cwd,
      counters: { ...known.counters, declared },
      lists: known.lists,
      prepare(request, folder) {
        const { flags, ...posing } = known.prepare(name, request, folder);
        const further = withSeed(
          [...(request.seed > 0 && !seedsItself ? seeding : []), ...args],
          request.seed,
        );
        return { ...posing, command: (file) => [find() ?? known.program, ...flags, ...further, file] };
      },
    }),
    varied: (variant) => knownNative(known, variant),
  };
}

/** Refuses a model in which one of the numbers is beyond what the solver holds exactly. */
export function requireWithin(name: string, limit: number, what: string, numbers: Iterable<number>): void {
  for (const number of numbers) {
    if (Math.abs(number) <= limit) continue;
    const [reached, most] = [Math.abs(number), limit].map((each) => each.toLocaleString('en'));
    throw new Unsupported(`${what} ${reached}, and ${name} is exact only up to ${most}`);
  }
}

export function totalWeightOf(terms: readonly Term[]): number {
  return sumOf(terms, ([weight]) => Math.abs(weight));
}
