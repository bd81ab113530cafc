import type { Solver } from '../../contracts/solver.ts';
import { filled } from '../../core/placeholders.ts';
import { closestName } from '../../core/suggest.ts';

/** What any solver in a config may say about itself. */
export interface Customisation {
  readonly name: string;
  /** It runs here, so that paths among its arguments are relative to the config. */
  readonly cwd: string;
  /** For each counter, a regular expression whose first group is the number. */
  readonly counters?: Readonly<Record<string, string>> | undefined;
  /** Absolute paths of further files whose change makes its records stale. */
  readonly depends?: readonly string[] | undefined;
}

/** A solver that a config declares, as plain data from which a worker makes the same solver. */
export type DeclaredSolver = Customisation &
  (
    | { readonly command: readonly string[] }
    | { readonly base: string; readonly args: readonly string[] }
    | { readonly ipasir: string }
  );

export type Variant = Customisation & { readonly args: readonly string[] };

/** A known program, which a config may name as a `base`. */
export interface BaseSolver {
  varied(variant: Variant): Solver;
}

export function isBase(solver: Solver): solver is Solver & BaseSolver {
  return 'varied' in solver;
}

export function traitsOf(customisation: Customisation | undefined): Pick<Solver, 'counters' | 'depends'> {
  return { counters: Object.keys(customisation?.counters ?? {}), depends: customisation?.depends ?? [] };
}

const PLACEHOLDERS = ['cnf', 'wcnf', 'opb', 'fzn', 'result', 'seed', 'proof'];

/** Seeds count from 1, and MiniSat's descendants refuse 0. */
export function withSeed(words: readonly string[], seed: number): string[] {
  return words.map((word) => filled(word, { seed: seed || 1 }));
}

/** The declaration as a command line, for people to read. */
export function wordsOf(declaration: DeclaredSolver): readonly string[] {
  if ('command' in declaration) return declaration.command;
  return 'base' in declaration ? [declaration.base, ...declaration.args] : ['ipasir', declaration.ipasir];
}

export function warningsAbout(declaration: DeclaredSolver): string[] {
  return wordsOf(declaration).flatMap((word) => {
    const name = /^\{([\w-]+)\}$/.exec(word)?.[1];
    if (name === undefined || PLACEHOLDERS.includes(name)) return [];
    const meant = closestName(name, PLACEHOLDERS);
    const hint = meant ? `Did you mean {${meant}}?` : `The placeholders are {${PLACEHOLDERS.join('}, {')}}.`;
    return [
      `The solver ${declaration.name} gets ${word} as it stands, since that is no placeholder. ${hint}`,
    ];
  });
}
