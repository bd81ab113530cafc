import type { Encoding } from '../contracts/encoding.ts';
import type { Problem } from '../contracts/problem.ts';
import type { Solver } from '../contracts/solver.ts';
import { InputError } from '../core/errors.ts';
import { distinct } from '../core/lists.ts';
import {
  defaultsOf,
  formatOptions,
  type OptionSpec,
  type OptionSpecs,
  type Options,
  type OptionValue,
  parseOptionValue,
} from '../core/options.ts';
import { unknownName } from '../core/suggest.ts';
import { canTranslate, translationOptions } from '../translations/translate.ts';
import type { Catalog } from './catalog.ts';

export interface Pairing {
  readonly encoding: Encoding;
  readonly solver: Solver;
}

/** One way to solve a problem's instances. */
export interface Contender extends Pairing {
  /** Every option that applies, defaults included. */
  readonly options: Options;
}

/** The options that apply to a pairing: the problem's, the encoding's, the translation's and the solver's. */
export function optionSpecsOf({ encoding, solver }: Pairing): OptionSpecs {
  const declared: OptionSpecs = {
    ...encoding.problem.options,
    ...encoding.options,
    ...translationOptions(encoding.model, solver.model),
    ...solver.options,
  };
  return Object.fromEntries(
    Object.entries(declared).filter(([, spec]) => (spec.only ?? solver.model) === solver.model),
  );
}

/** Takes those of the given options that apply, and the defaults for the rest. */
export function contenderOf(pairing: Pairing, given: Options): Contender {
  const specs = optionSpecsOf(pairing);
  const options: Record<string, OptionValue> = { ...defaultsOf(specs) };
  for (const [name, value] of Object.entries(given)) {
    if (specs[name]) options[name] = parseOptionValue(name, specs[name], value);
  }
  return { encoding: pairing.encoding, solver: pairing.solver, options };
}

/** Every pairing that fits what was named, the best first. */
export function pairingsOf(
  catalog: Catalog,
  problem: Problem,
  named: { readonly encoding?: Encoding | undefined; readonly solver?: Solver | undefined } = {},
): Pairing[] {
  const encodings = named.encoding ? [named.encoding] : catalog.encodingsOf(problem);
  const solvers = named.solver ? [named.solver] : catalog.solvers;
  if (encodings.length === 0) throw new InputError(`the problem "${problem.name}" has no encoding`);
  const all = encodings.flatMap((encoding) => solvers.map((solver) => ({ encoding, solver })));
  const possible = all.filter(({ encoding, solver }) => canTranslate(encoding.model, solver.model));
  return possible.length > 0 ? possible : all.slice(0, 1);
}

/** The declared name for one as typed. Throws unless the option applies to one of `pairings`. */
export function requireOption(catalog: Catalog, pairings: readonly Pairing[], typed: string): string {
  const takes = (pairing: Pairing, name: string): boolean => Object.hasOwn(optionSpecsOf(pairing), name);
  const { problem } = pairings[0]!.encoding;
  const everything = pairingsOf(catalog, problem);
  const known = distinct(everything.flatMap((pairing) => Object.keys(optionSpecsOf(pairing))));
  const name = known.find((candidate) => candidate.toLowerCase() === typed.toLowerCase());
  if (name === undefined) throw new InputError(unknownName(`${problem.name} option`, typed, known));
  if (pairings.some((pairing) => takes(pairing, name))) return name;

  const takers = everything.filter((pairing) => takes(pairing, name));
  const list = (part: keyof Pairing): string => distinct(takers.map((taker) => taker[part].name)).join(', ');
  const used = distinct(pairings.map(({ encoding, solver }) => `${encoding.name} on ${solver.name}`));
  throw new InputError(
    `the option "${name}" does not apply to ${used.length > 1 ? 'any of these contenders' : used[0]}; ` +
      `it is for ${list('encoding')} on ${list('solver')}`,
  );
}

export interface Wish {
  readonly encoding?: string | undefined;
  readonly solver?: string | undefined;
  readonly options?: Options | undefined;
}

/**
 * The contenders for a single job, with the best encoding that takes all the options. Where no solver
 * is named there are several: the next one steps in when a model is beyond the one before.
 */
export function bestContenders(catalog: Catalog, problem: Problem, wish: Wish): Contender[] {
  let pairings = pairingsOf(catalog, problem, {
    encoding: wish.encoding === undefined ? undefined : catalog.encoding(problem, wish.encoding),
    solver: wish.solver === undefined ? undefined : catalog.solver(wish.solver),
  });
  const options: Record<string, OptionValue> = {};
  for (const [typed, value] of Object.entries(wish.options ?? {})) {
    const name = requireOption(catalog, pairings, typed);
    pairings = pairings.filter((pairing) => name in optionSpecsOf(pairing));
    options[name] = value;
  }
  const best = pairings[0]!;
  const standIns = pairings.filter(
    ({ encoding, solver }) => encoding === best.encoding && solver !== best.solver && !solver.external,
  );
  return [best, ...standIns].map((pairing) => contenderOf(pairing, options));
}

/** Equal for contenders that differ in their labels at most. */
export function settingsOf({ encoding, solver, options }: Contender): string {
  return `${encoding.name} ${solver.name} ${formatOptions(options)}`;
}

/** A contender's name: `edge-dlx/dlx rules=prune`, with the options among `shown` that it has. */
export function labelOf({ encoding, solver, options }: Contender, shown: readonly string[]): string {
  const settings = shown.filter((name) => name in options).sort();
  return [`${encoding.name}/${solver.name}`, ...settings.map((name) => `${name}=${options[name]}`)].join(' ');
}

/** The names of the options that do not have their default values. */
export function unusualOptions(contender: Contender): string[] {
  const specs = optionSpecsOf(contender);
  return Object.keys(specs).filter((name) => contender.options[name] !== specs[name]!.default);
}

/** Every option that something in the catalog declares, by name. */
export function allOptions(catalog: Catalog): Map<string, OptionSpec> {
  const encodings = catalog.problems.flatMap((problem) => catalog.encodingsOf(problem));
  const pairings = encodings.flatMap((encoding) => catalog.solvers.map((solver) => ({ encoding, solver })));
  const specs = pairings.flatMap((pairing) => Object.entries(optionSpecsOf(pairing)));
  return new Map(specs.sort(([a], [b]) => a.localeCompare(b)));
}
