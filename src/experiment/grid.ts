import type { Catalog } from '../catalog/catalog.ts';
import {
  type Contender,
  contenderOf,
  labelOf,
  optionSpecsOf,
  type Pairing,
  pairingsOf,
  requireOption,
  settingsOf,
} from '../catalog/contender.ts';
import type { Problem } from '../contracts/problem.ts';
import { InputError } from '../core/errors.ts';
import { distinct, groupBy, product } from '../core/lists.ts';
import type { OptionValue } from '../core/options.ts';
import type { ConfigFile } from './config-file.ts';
import { listOf } from './schema.ts';

const MAX_CONTENDERS = 2000;

export interface LabelledContender extends Contender {
  readonly label: string;
}

/** A contender with the label that its entry gave it, if any. */
interface Draft extends Contender {
  readonly given: string | undefined;
}

/** Expands every entry of `contenders` to the product of its lists, and names the result. */
export function expandContenders(file: ConfigFile, catalog: Catalog, problem: Problem): LabelledContender[] {
  const entries = listOf(file.config.contenders);
  const pairings = entries.map((_, entry) => pairingsOfEntry(file, catalog, problem, entry));
  const drafts = entries.flatMap(({ options = {}, label }, entry) => {
    const axes = Object.entries(options).map(([typed, values]) => {
      const path = ['contenders', entry, 'options', typed];
      const name = file.at(path, () => requireOption(catalog, pairings.flat(), typed));
      return { name, values: listOf<OptionValue>(values), path };
    });
    return pairings[entry]!.flatMap((pairing) => {
      const settings = axes
        .filter(({ name }) => name in optionSpecsOf(pairing))
        .map(({ name, values, path }) => {
          const parsed = values.map((value, index) =>
            file.at([...path, index], () => contenderOf(pairing, { [name]: value }).options[name]!),
          );
          return distinct(parsed).map((value) => [name, value] as const);
        });
      requireFew(
        file,
        settings.reduce((count, values) => count * values.length, 1),
      );
      return product(settings).map(
        (chosen): Draft => ({
          ...contenderOf(pairing, Object.fromEntries(chosen)),
          given: label?.toString(),
        }),
      );
    });
  });
  const merged = [...groupBy(drafts, (draft) => JSON.stringify([settingsOf(draft), draft.given])).values()];
  requireFew(file, merged.length);
  return file.at(['contenders'], () => withLabels(merged.map(([first]) => first!)));
}

function pairingsOfEntry(file: ConfigFile, catalog: Catalog, problem: Problem, entry: number): Pairing[] {
  const { encoding, solver } = listOf(file.config.contenders)[entry]!;
  const encodings = listOf(encoding).map((name, index) =>
    file.at(['contenders', entry, 'encoding', index], () => catalog.encoding(problem, name)),
  );
  const solvers = listOf(solver).map((name, index) =>
    file.at(['contenders', entry, 'solver', index], () => catalog.solver(name)),
  );
  if (encodings.length > 0)
    return encodings.flatMap((encoding) => solvers.map((solver) => ({ encoding, solver })));
  return solvers.map((solver) => file.at(['problem'], () => pairingsOf(catalog, problem, { solver })[0]!));
}

function requireFew(file: ConfigFile, contenders: number): void {
  if (contenders <= MAX_CONTENDERS) return;
  throw new InputError(`the grid has more than ${MAX_CONTENDERS} contenders`, file.placeOf(['contenders']));
}

/** A given label that several contenders share is followed by what tells them apart. */
function withLabels(drafts: readonly Draft[]): LabelledContender[] {
  const families = groupBy(drafts, (draft) => draft.given);
  const varyingOverall = varyingOptions(drafts);
  const contenders = drafts.map(({ given, ...contender }): LabelledContender => {
    if (given === undefined) return { ...contender, label: labelOf(contender, varyingOverall) };
    const family = families.get(given)!;
    const [pairing, ...settings] = labelOf(contender, varyingOptions(family)).split(' ');
    const samePairing = family.every(
      ({ encoding, solver }) => encoding === contender.encoding && solver === contender.solver,
    );
    return { ...contender, label: [given, ...(samePairing ? [] : [pairing]), ...settings].join(' ') };
  });
  for (const [label, namesakes] of groupBy(contenders, (contender) => contender.label)) {
    if (namesakes.length > 1)
      throw new InputError(`two contenders would be called "${label}"; give one another label`);
  }
  return contenders;
}

function varyingOptions(contenders: readonly Contender[]): string[] {
  const settings = groupBy(
    contenders.flatMap(({ options }) => Object.entries(options)),
    ([name]) => name,
  );
  return [...settings]
    .filter(([, pairs]) => pairs.some(([, value]) => value !== pairs[0]![1]))
    .map(([name]) => name);
}
