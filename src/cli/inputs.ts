import type { Catalog } from '../catalog/catalog.ts';
import { type Extensions, loadCatalog } from '../catalog/load.ts';
import type { Problem } from '../contracts/problem.ts';
import {
  type Instance,
  instancesFromArgument,
  requireFormat,
  withUniqueNames,
} from '../experiment/instances.ts';
import { STDIN_STAND_IN } from './arguments.ts';

export interface ProblemArguments {
  readonly problem: string;
  readonly plugin?: readonly string[] | undefined;
  readonly format?: string | undefined;
}

export interface OpenProblem {
  readonly catalog: Catalog;
  readonly extensions: Extensions;
  readonly problem: Problem;
  /** The instances that INPUT arguments name, in order. */
  read(inputs: readonly string[]): Instance[];
}

export async function openProblem(
  args: ProblemArguments,
  solvers: Extensions['solvers'] = [],
): Promise<OpenProblem> {
  const extensions = { plugins: args.plugin ?? [], solvers };
  const catalog = await loadCatalog(extensions);
  const problem = catalog.problem(args.problem);
  const format = requireFormat(problem, args.format);
  const read = (inputs: readonly string[]): Instance[] =>
    withUniqueNames(
      inputs.flatMap((input) =>
        instancesFromArgument(problem, input === STDIN_STAND_IN ? '-' : input, format),
      ),
    );
  return { catalog, extensions, problem, read };
}

/** Several instances as one file that reads back: one a line, or with blank lines between. */
export function joinInstances(texts: readonly string[]): string {
  const trimmed = texts.map((text) => text.replace(/\n+$/, ''));
  return `${trimmed.join(trimmed.some((text) => text.includes('\n')) ? '\n\n' : '\n')}\n`;
}
