// An encoding that a config names by a command that writes DIMACS, or by a pattern of files.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { EncodedFile, EncoderContext, Encoding, Preserved } from '../contracts/encoding.ts';
import { type InstanceReference, parseSource, wholeFileOf } from '../contracts/instance.ts';
import type { Problem } from '../contracts/problem.ts';
import { isPacked } from '../core/files/unpack.ts';
import type { OptionSpec, Options } from '../core/options.ts';
import { filled, placeholdersIn } from '../core/placeholders.ts';
import type { Assignment } from '../models/variables.ts';
import { type Exit, failureOf, launch } from '../programs/launch.ts';

/** Plain data, from which a worker builds the same encoding. */
export interface DeclaredEncoding {
  readonly name: string;
  /** Left out where the config names none. */
  readonly problem?: string | undefined;
  /** Commands run here, and patterns start here. */
  readonly cwd: string;
  readonly command?: readonly string[] | undefined;
  readonly files?: string | undefined;
  readonly check?: readonly string[] | undefined;
  /** The first value of each is its default. */
  readonly options: Readonly<Record<string, readonly string[]>>;
  /** The first rule whose settings the options have applies. With none, it preserves the solutions. */
  readonly preserves: readonly { readonly when: Options; readonly preserved: Preserved }[];
  /** Absolute paths. */
  readonly depends: readonly string[];
}

/** What encbench fills in itself, so that no parameter or option can have such a name. */
export const OWN_PLACEHOLDERS = ['instance', 'name', 'out', 'model'];

const MAX_FORMULA_GB = 16;
const SIZE_POLL_MS = 250;

export function declaredEncoding(declared: DeclaredEncoding, problem: Problem): Encoding {
  const { name, command, files, check, preserves, depends } = declared;
  const specs = Object.entries(declared.options).map(([option, values]): [string, OptionSpec] => [
    option,
    { type: 'choice', values, default: values[0]!, help: `declared for ${name}` },
  ]);
  const checkModel: Encoding['checkModel'] = (instance, model, options, { folder }) =>
    runCheck({ declared, problem, instance, options, folder }, model);
  return {
    kind: 'encoding',
    problem,
    name,
    description: 'declared in the config',
    model: 'cnf',
    options: Object.fromEntries(specs),
    preserves: (options) =>
      preserves.find(({ when }) => Object.keys(when).every((key) => when[key] === options[key]))?.preserved ??
      'solutions',
    depends,
    declaration: [...(command ?? [files!]), ...(check ?? [])],
    async encode(reference, options, context) {
      const instance = reference as InstanceReference;
      if (command)
        return runEncoder({ declared, problem, instance, options, folder: context!.folder }, context!);
      const shownAs = filled(files!, valuesFor(instance, options));
      return { file: resolve(declared.cwd, shownAs), shownAs };
    },
    ...(check && { checkModel }),
  };
}

/** What stands for each placeholder that is known without a run. */
export function valuesFor({ name, params, source }: InstanceReference, options: Options): Options {
  const file = source.position === undefined ? source.path : undefined;
  const stem =
    file &&
    basename(file)
      .replace(/\.(gz|xz|bz2|zst|zstd)$/i, '')
      .replace(/(?<=.)\.[^.]*$/, '');
  const folder = source.path && basename(dirname(source.path));
  return {
    ...(folder && { folder }),
    ...options,
    ...params,
    name: stem ?? name,
    ...(file && { instance: file }),
  };
}

interface Call {
  readonly declared: DeclaredEncoding;
  readonly problem: Problem;
  readonly instance: InstanceReference;
  readonly options: Options;
  readonly folder: string;
}

async function runEncoder(call: Call, { note }: EncoderContext): Promise<EncodedFile> {
  const {
    declared: { name, command, cwd },
    folder,
  } = call;
  const file = join(folder, 'formula.cnf');
  // A call that was suspended is made again in the same folder, and a script may append to {out}.
  rmSync(file, { force: true });
  const writesFile = placeholdersIn(command!).includes('out');
  let remark = '';
  const exit = await withinSizeLimit(
    name,
    file,
    launch(await wordsFor(call, command!, { out: file }), {
      folder,
      cwd,
      stdoutTo: writesFile ? undefined : file,
      onStderr(end) {
        remark = end && `; its stderr ends: ${end}`;
        note(remark);
      },
    }),
  );
  if (exit.code !== 0) throw failureOf(name, exit, '');
  if (!existsSync(file)) throw failureOf(name, exit, 'and did not write {out}');
  return { file, shownAs: `the output of ${name}`, remark, process: exit.usage() };
}

/** A program that prints without end would fill the disk, which stops the whole sweep. */
function withinSizeLimit(name: string, file: string, running: Promise<Exit>): Promise<Exit> {
  return new Promise((resolve, reject) => {
    const poll = setInterval(() => {
      if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) <= MAX_FORMULA_GB * 2 ** 30) return;
      clearInterval(poll);
      reject(new Error(`${name} wrote more than the limit of ${MAX_FORMULA_GB} GB`));
    }, SIZE_POLL_MS);
    running.finally(() => clearInterval(poll)).then(resolve, reject);
  });
}

/** Exit code 0 accepts the model. A check that could not run, or was killed, has judged nothing. */
async function runCheck(call: Call, model: Assignment): Promise<string | undefined> {
  const {
    declared: { name, check, cwd },
    folder,
  } = call;
  const file = join(folder, 'model.txt');
  writeModel(file, model);
  const exit = await launch(await wordsFor(call, check!, { model: file }), { folder, cwd, stdinFrom: file });
  if (exit.code === 0) return undefined;
  const failure = failureOf(`the check of ${name}`, exit, '');
  if (exit.code >= 126) throw failure;
  return `the model was refused: ${failure.message}`;
}

/** One line of literals, ended by 0. In pieces, since a model may have millions. */
function writeModel(file: string, model: Assignment): void {
  const piece = 100_000;
  for (let first = 1; first < model.length; first += piece) {
    const literals = Int32Array.from(
      model.subarray(first, first + piece),
      (value, index) => (value ? 1 : -1) * (first + index),
    );
    writeFileSync(file, `${literals.join(' ')} `, { flag: 'a' });
  }
  writeFileSync(file, '0\n', { flag: 'a' });
}

async function wordsFor(call: Call, command: readonly string[], files: Options): Promise<string[]> {
  const values = { ...valuesFor(call.instance, call.options), ...files };
  if (placeholdersIn(command).includes('instance')) values.instance = await instanceFile(call);
  return command.map((word) => filled(word, values));
}

/** The user's own file where that is the instance, and else the instance as its problem writes it. */
async function instanceFile({ declared, problem, instance: { source }, folder }: Call): Promise<string> {
  const own = wholeFileOf(source);
  if (own && (declared.problem === undefined || !isPacked(own))) return own;
  const file = join(folder, `instance.${problem.extension ?? 'txt'}`);
  writeFileSync(file, source.text ?? problem.write(await parseSource(problem, source)));
  return file;
}
