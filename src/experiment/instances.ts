import { existsSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import type { ParsedInstance, Problem } from '../contracts/problem.ts';
import { InputError, located } from '../core/errors.ts';
import { groupBy, range } from '../core/lists.ts';
import { seededRandom } from '../core/random.ts';
import { unknownName } from '../core/suggest.ts';
import { readText } from '../core/text.ts';

/** An instance of any problem, with the text in which it travels to workers and is stored. */
export interface Instance {
  readonly name: string;
  readonly value: unknown;
  readonly text: string;
  readonly size: number;
  /** The file that it is named after. */
  readonly file?: string;
}

const MAX_INLINE_NAME = 80;
const MAX_INLINE_INPUT = 1000;

export function instanceOf(problem: Problem, value: unknown, name: string): Instance {
  return { name, value, text: problem.write(value), size: problem.size(value) };
}

/** The instances in a file, or in standard input for `-`. */
export function readInstances(problem: Problem, path: string, format?: string): Instance[] {
  const shown = path === '-' ? 'stdin' : path;
  const parsed = located({ file: shown }, () => parseAll(problem, readText(path), format));
  return named(problem, parsed, basename(shown)).map((instance, index) =>
    parsed[index]!.name === undefined ? { ...instance, file: resolve(path) } : instance,
  );
}

/** The instances that a text spells out, such as a Loopy ID or a month. */
export function inlineInstances(problem: Problem, text: string, format?: string): Instance[] {
  const parsed = parseAll(problem, text.replace(/\r\n?/g, '\n'), format);
  const isShort = text.trim().length <= MAX_INLINE_NAME && !text.trim().includes('\n');
  return named(problem, parsed, isShort ? text.trim() : 'inline');
}

/** An INPUT on the command line: a file, `-`, or the instance itself. */
export function instancesFromArgument(problem: Problem, argument: string, format?: string): Instance[] {
  if (argument === '-' || existsSync(argument) || !looksInline(problem, argument)) {
    return readInstances(problem, argument, format);
  }
  const shown = argument.length > MAX_INLINE_NAME ? `${argument.slice(0, MAX_INLINE_NAME)}...` : argument;
  try {
    return inlineInstances(problem, argument, format);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${JSON.stringify(shown)}: ${error.reason}`) : error;
  }
}

/** The instance as an INPUT that needs no file, if it is short enough to stand in a command. */
export function inlineForm(problem: Problem, text: string): string | undefined {
  const line = text.trim();
  return line.length <= MAX_INLINE_INPUT && /^[^-\n][^\n]*$/.test(line) && looksInline(problem, line)
    ? line
    : undefined;
}

function looksInline(problem: Problem, argument: string): boolean {
  if (problem.looksInline) return problem.looksInline(argument);
  try {
    return problem.parse(argument).length > 0;
  } catch {
    return false;
  }
}

/** Each instance has a seed of its own, so a larger count begins with the same instances. */
export function generateInstances(problem: Problem, size: number, count: number, seed: number): Instance[] {
  const { generate } = problem;
  if (!generate)
    throw new InputError(`${problem.name} has no generator; give its instances inline or as files`);
  return range(count).map((index) => {
    const value = generate(size, seededRandom(problem.name, size, seed, index));
    return instanceOf(problem, value, `generated-${size}-seed${seed}#${index + 1}`);
  });
}

export function requireFormat(problem: Problem, format: string | undefined): string | undefined {
  const formats = problem.formats ?? [];
  if (format === undefined || formats.includes(format.toLowerCase())) return format?.toLowerCase();
  throw new InputError(
    formats.length > 0 ? unknownName('format', format, formats) : `${problem.name} has only one format`,
  );
}

/** Files of one name get as much of their path as tells them apart, and other repeats a number. */
export function withUniqueNames(instances: readonly Instance[]): Instance[] {
  const files = new Set(instances.flatMap(({ file }) => file ?? []));
  const namesakes = groupBy(files, (file) => basename(file));
  const taken = new Set<string>();
  const lastNumber = new Map<string, number>();
  return instances.map((instance) => {
    const { file } = instance;
    const base = (file ? distinguishingFolders(file, namesakes.get(basename(file))!) : '') + instance.name;
    let name = base;
    while (taken.has(name)) {
      lastNumber.set(base, (lastNumber.get(base) ?? 1) + 1);
      name = `${base} (${lastNumber.get(base)})`;
    }
    taken.add(name);
    return { ...instance, name };
  });
}

function distinguishingFolders(file: string, namesakes: readonly string[]): string {
  const folders = (path: string, depth: number): string =>
    path
      .split(sep)
      .slice(-1 - depth, -1)
      .map((folder) => `${folder}/`)
      .join('');
  let depth = 0;
  while (namesakes.some((other) => other !== file && folders(other, depth) === folders(file, depth))) depth++;
  return folders(file, depth);
}

function parseAll(problem: Problem, text: string, format?: string): readonly ParsedInstance<unknown>[] {
  const parsed = problem.parse(text, format);
  if (parsed.length === 0) throw new InputError(`holds no ${problem.name} instance`);
  return parsed;
}

function named(problem: Problem, parsed: readonly ParsedInstance<unknown>[], source: string): Instance[] {
  return parsed.map(({ instance, name }, index) =>
    instanceOf(problem, instance, name ?? (parsed.length > 1 ? `${source}#${index + 1}` : source)),
  );
}
