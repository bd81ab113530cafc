import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InputError, Unsupported } from '../../core/errors.ts';
import { formatOptions } from '../../core/options.ts';
import { writeDimacs } from '../../models/cnf/dimacs.ts';
import type { CnfModel } from '../../models/cnf/model.ts';
import { writeDlx } from '../../models/cover/dlx-format.ts';
import type { CoverModel } from '../../models/cover/model.ts';
import { withSolverInput } from '../../pipeline/execute.ts';
import { chooseContenders } from '../choose.ts';
import type { Flags } from '../flags.ts';
import { openProblem } from '../inputs.ts';
import { print, tell } from '../terminal.ts';

export async function encode(
  args: Flags<'encode'> & { readonly problem: string; readonly input?: string | undefined },
): Promise<void> {
  const opened = await openProblem(args);
  const { catalog, problem, study } = opened;
  const kind = args.to === 'dimacs' ? 'cnf' : 'cover';
  const task = args.task ?? study?.file.config.task ?? 'first';
  // A file is what some solver would get, so the options that apply are those for a solver of its kind.
  const solver = catalog.solvers.find(({ model }) => model === kind)!;
  const wish = { encoding: args.encoding, solver: solver.name, options: args.option, task };
  const contender = chooseContenders(opened, wish, args.contender)[0]!;
  const { encoding } = contender;
  if (kind === 'cover' && encoding.model !== 'cover') {
    throw new InputError(`${encoding.name} is not an exact cover, so it has no DLX file; use --to dimacs`);
  }
  const [instance, ...more] = await opened.read(args.input === undefined ? [] : [args.input]);
  if (more.length > 0)
    throw new InputError(`encode writes one instance, and this input holds ${more.length + 1}`);
  const options = { ...contender.options, ...instance!.params };

  await withSolverInput(contender, { instance: instance!, task }, async (stated) => {
    if (stated.kind === 'cnf-file')
      return pipeline(createReadStream(stated.path), process.stdout, { end: false });
    const model = stated as CnfModel | CoverModel;
    const caveat = relaxationOf(model);
    const comments = [
      `${problem.name} ${instance!.name}, encoding ${encoding.name} ${formatOptions(options)}`.trim(),
      ...(caveat ? [caveat] : []),
      ...auxiliaryNotice(model),
    ];
    print(model.kind === 'cnf' ? writeDimacs(model, comments) : writeDlx(model, comments));
    if (caveat) tell(caveat);
  }).catch((error: unknown) => {
    throw error instanceof Unsupported ? new InputError(error.message) : error;
  });
}

/** What the file leaves out, so that nobody takes its solutions for the puzzle's. */
function relaxationOf(model: CnfModel | CoverModel): string | undefined {
  const lead = 'This file alone is a relaxation';
  if (model.kind === 'cnf') {
    return (
      model.loop && `${lead}: the single-loop rule is added lazily, so a model may be several loops or none.`
    );
  }
  if (!model.rules) return undefined;
  const rules = [
    ...new Set(model.rules.sums.map(({ family }) => family)),
    ...(model.rules.loop ? ['single loop'] : []),
  ];
  return `${lead}: the DLX format has no place for its side rules${rules.length > 0 ? ` (${rules.join(', ')})` : ''}.`;
}

function auxiliaryNotice(model: CnfModel | CoverModel): string[] {
  const count = model.kind === 'cnf' ? model.variables - model.decisions.length : 0;
  return count > 0
    ? [`${count} variables are auxiliary: models that differ only in those are one solution.`]
    : [];
}
