import type { OptionSpecs, OptionValues } from '../core/options.ts';
import type { ModelKind, ModelSolutions, Models } from '../models/model.ts';

export const TASKS = ['first', 'unique', 'count'] as const;
export type Task = (typeof TASKS)[number];

/** How many solutions a task asks for at most. */
export const SOLUTION_LIMIT: Readonly<Record<Task, number>> = { first: 1, unique: 2, count: Infinity };

/**
 * Where a solver hands in what it finds. It passes a function that reads the solution, because most
 * solutions of a large count are never looked at. That function is called at once or not at all, and
 * its result is copied, so it may return a buffer that the solver goes on using.
 */
export interface Search<Solution> {
  /** The solver stops after this many solutions. */
  readonly limit: number;
  /** Reports a solution not reported before. Returns true when the solver must stop. */
  found(read: () => Solution): boolean;
  /** Reports a complete candidate that is not one loop. */
  spurious(read: () => Solution): void;
}

/** What an external program used, summed over its launches. Whatever could not be measured is left out. */
export interface ProcessUsage {
  readonly wallMs: number;
  readonly cpuMs?: number | undefined;
  readonly peakRssMb?: number | undefined;
}

/** A solver reports the counters that it has. */
export interface Effort {
  /** Every choice tried, rejected ones too. */
  readonly nodes?: number | undefined;
  readonly conflicts?: number | undefined;
  readonly propagations?: number | undefined;
  /** Solver calls; 1 if left out. */
  readonly rounds?: number | undefined;
  /** Options that pruning removed, by the family of the rule that they would have broken. */
  readonly removals?: Readonly<Record<string, number>> | undefined;
  /** Present when another process did the solving. */
  readonly process?: ProcessUsage | undefined;
}

/** An external program as found on this machine. */
export interface Installation {
  readonly version: string;
  /** Changes when the program does, so that its old records are not reused. */
  readonly fingerprint: string;
  /** The time of a launch that solves nothing. */
  readonly launchFloorMs: number;
}

export interface Solver<Kind extends ModelKind = ModelKind, Specs extends OptionSpecs = OptionSpecs> {
  readonly kind: 'solver';
  readonly name: string;
  readonly description?: string;
  /** The kind of model that it takes. Other kinds are translated where that is possible. */
  readonly model: Kind;
  readonly options?: Specs;
  /** Present for a solver that needs another program. */
  readonly external?: {
    readonly howToInstall: string;
    probe(): Promise<Installation | undefined>;
  };
  /** Must not change the model. Throws `Unsupported` for a model that it cannot take. */
  solve(
    model: Models[Kind],
    search: Search<ModelSolutions[Kind]>,
    options: OptionValues<Specs>,
  ): Effort | Promise<Effort>;
}

export function defineSolver<Kind extends ModelKind, const Specs extends OptionSpecs = Record<never, never>>(
  solver: Omit<Solver<Kind, Specs>, 'kind'>,
): Solver<Kind, Specs> {
  return { kind: 'solver', ...solver };
}

export function notInstalled(solver: Solver): string {
  return `${solver.name} is not installed. To get it: ${solver.external?.howToInstall}`;
}
