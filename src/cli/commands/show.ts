import { drawInstance } from '../../contracts/problem.ts';
import { printable } from '../../core/markup.ts';
import { openProblem, type ProblemArguments } from '../inputs.ts';
import { print, wantsColour } from '../terminal.ts';

export async function show(args: ProblemArguments & { readonly inputs: readonly string[] }): Promise<void> {
  const { problem, read } = await openProblem(args);
  const drawings = read(args.inputs).map(
    ({ name, value }) =>
      `${printable(name)}\n${drawInstance(problem, value, undefined, wantsColour()).trimEnd()}`,
  );
  print(drawings.join('\n\n'));
}
