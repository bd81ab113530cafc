import { InputError } from './errors.ts';

/** A command line that a POSIX shell reads back as exactly these words. */
export function shellCommand(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}

/** Splits a command line at spaces, outside quotes. Nothing in it is expanded or run. */
export function shellWords(line: string): string[] {
  const word = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/g;
  const words = line.match(word);
  if (!words || line.replace(word, '').trim() !== '')
    throw new InputError(`the quotes in ${line} do not match`);
  return words.map((text) => text.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, '$1$2$3'));
}
