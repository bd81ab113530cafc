// Data goes to stdout; progress, warnings and errors go to stderr.
import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../core/errors.ts';
import { printable } from '../core/markup.ts';

export const EXIT = { fault: 1, usage: 2, interrupted: 130 } as const;

export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

export function tell(text: string): void {
  process.stderr.write(`${text.split('\n').map(printable).join('\n')}\n`);
}

export function wantsColour(): boolean {
  return process.stdout.isTTY === true && process.stdout.hasColors();
}

/**
 * Turns a signal into an orderly exit, whose hooks end the workers and free the folder. It is called just
 * before they start: until then the default is better, which also ends a process that is busy computing.
 */
export function exitOnInterrupt(farewell?: string): void {
  const exit = (): never => {
    if (farewell) tell(farewell);
    return process.exit(EXIT.interrupted);
  };
  process.on('SIGINT', exit).on('SIGTERM', exit);
  // Node undoes `nohup`, so a sweep whose output goes to a file must itself outlive its terminal.
  process.on('SIGHUP', process.stdout.isTTY || process.stderr.isTTY ? exit : () => {});
}

/** Gives the function that writes the file, having made sure before any long work that it can. */
export function outputFile(path: string): (text: string) => void {
  if (existsSync(path) && statSync(path).isDirectory())
    throw new InputError('is a folder, not a file', { file: path });
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch {
    throw new InputError('cannot be written; does its folder exist?', { file: path });
  }
  return (text) => writeFileSync(path, text);
}
