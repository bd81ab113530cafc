// The flags that several commands share, and the readers of their values.
import { resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Options } from '../core/options.ts';
import { unknownName } from '../core/suggest.ts';

/** yargs takes a lone `-` for a flag and drops it, so it travels under this name. */
export const STDIN_STAND_IN = '\0stdin';

/** The value of a flag that may be given once. */
function single(flag: string, value: unknown): string {
  if (Array.isArray(value)) throw new InputError(`--${flag} is given more than once`);
  if (value === '' || value === STDIN_STAND_IN) throw new InputError(`--${flag} needs a value`);
  return String(value);
}

export interface Flag<T> {
  readonly type: 'string';
  readonly describe: string;
  coerce(value: unknown): T;
}

export function textFlag(flag: string, describe: string): Flag<string> {
  return { type: 'string', describe, coerce: (value) => single(flag, value) };
}

export function wholeFlag(
  flag: string,
  describe: string,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): Flag<number> {
  const coerce = (value: unknown): number => {
    const text = single(flag, value);
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const bounds = max === Number.MAX_SAFE_INTEGER ? `${min} up` : `${min} to ${max}`;
    throw new InputError(`--${flag} takes a whole number from ${bounds}, not "${text}"`);
  };
  return { type: 'string', describe, coerce };
}

export function chosen<T extends string>(flag: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((known) => known === text.trim().toLowerCase().replace('optimize', 'optimise'));
  if (!choice) throw new InputError(unknownName(`--${flag} value`, text, choices));
  return choice;
}

export function choiceFlag<T extends string>(flag: string, describe: string, choices: readonly T[]): Flag<T> {
  const coerce = (value: unknown): T => chosen(flag, single(flag, value), choices);
  return { type: 'string', describe: `${describe}: ${choices.join(', ')}`, coerce };
}

export function listFlag<T>(flag: string, describe: string, read: (values: string[]) => T): Flag<T> {
  return {
    type: 'string',
    describe,
    coerce: (value) => read([value].flat().map((each) => single(flag, each))),
  };
}

export const pluginFlag = listFlag(
  'plugin',
  'A .ts or .js file with your own definitions (repeatable)',
  (files) => files.map((file) => resolve(file)),
);

function pairsFlag(flag: string, describe: string): Flag<Options> {
  return listFlag(flag, `KEY=VALUE, ${describe} (repeatable)`, (pairs) => {
    const options = new Map<string, string>();
    for (const pair of pairs) {
      const [, key, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
      if (!key || !value) throw new InputError(`--${flag} takes KEY=VALUE, not "${pair}"`);
      if ((options.get(key) ?? value) !== value) throw new InputError(`--${flag} ${key} is given two values`);
      options.set(key, value);
    }
    return Object.fromEntries(options);
  });
}

export const optionFlag = pairsFlag('option', 'as "encbench list" shows them');
export const withFlag = pairsFlag('with', "a parameter of the instances, as a config's with sets it");
export const encodingFlag = textFlag('encoding', "By default, the problem's best");
export const formatFlag = textFlag('format', 'The format of the input, where its content is ambiguous');

export const problemPositional = {
  type: 'string',
  demandOption: true,
  describe:
    'A problem, as "encbench list" shows them, or a config with its own encodings, solvers and instances',
} as const;

export const inputPositional = {
  type: 'string',
  describe:
    "A file, - for stdin, the name of a config's instance, or the instance itself, such as a Loopy ID or a date",
} as const;
