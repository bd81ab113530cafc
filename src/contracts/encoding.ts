import type { OptionSpecs, OptionValues } from '../core/options.ts';
import type { ModelKind, ModelSolutions, Models } from '../models/model.ts';
import type { Problem } from './problem.ts';

/** A model, and the way back from its solutions to the puzzle's. */
export interface Encoded<Kind extends ModelKind, Solution> {
  readonly model: Models[Kind];
  decode(solution: ModelSolutions[Kind]): Solution;
}

/** What an encoding keeps of the problem. One that breaks symmetry drops solutions, but not the last or the best. */
export const PRESERVED = ['solutions', 'optimum', 'satisfiability'] as const;
export type Preserved = (typeof PRESERVED)[number];

/** One way to state a problem as a model. Each solution of the puzzle must be one solution of the model. */
export interface Encoding<
  Instance = unknown,
  Solution = unknown,
  Kind extends ModelKind = ModelKind,
  Specs extends OptionSpecs = OptionSpecs,
  ProblemSpecs extends OptionSpecs = OptionSpecs,
> {
  readonly kind: 'encoding';
  readonly problem: Problem<Instance, Solution, ProblemSpecs>;
  readonly name: string;
  readonly description?: string;
  readonly model: Kind;
  readonly options?: Specs;
  /** By default, `solutions`. */
  readonly preserves?:
    | Preserved
    | { of(options: OptionValues<Specs> & OptionValues<ProblemSpecs>): Preserved }['of'];
  /** Files whose change makes its records stale, relative to the plugin or the config that names them. */
  readonly depends?: readonly string[];
  /** Set where the instance's file is itself the formula, so that it can go to a solver unparsed. */
  readonly verbatim?: boolean;
  /** For one that a config declares: the words of its command and of its check, or its pattern of files. */
  readonly declaration?: readonly string[];
  /** Gets its own options and the problem's. */
  encode(
    instance: Instance,
    options: OptionValues<Specs> & OptionValues<ProblemSpecs>,
  ): Encoded<Kind, Solution>;
}

export function defineEncoding<
  Instance,
  Solution,
  Kind extends ModelKind,
  ProblemSpecs extends OptionSpecs,
  const Specs extends OptionSpecs = Record<never, never>,
>(
  encoding: Omit<Encoding<Instance, Solution, Kind, Specs, ProblemSpecs>, 'kind'>,
): Encoding<Instance, Solution, Kind, Specs, ProblemSpecs> {
  return { kind: 'encoding', ...encoding };
}
