import type { Variables } from './variables.ts';

/** Each line of each comment behind `marker`, so that no comment can put data into a file. */
export function commentLines(marker: string, comments: readonly string[]): string {
  return comments
    .flatMap((comment) => comment.split(/\r\n|[\n\r\u2028\u2029]/))
    .map((line) => `${`${marker} ${line.replace(/\p{Cc}/gu, ' ')}`.trimEnd()}\n`)
    .join('');
}

/** A comment for each named variable, which says what it means. */
export function legendOf({ names = [] }: Partial<Pick<Variables, 'names'>>, prefix = ''): string[] {
  return names.flatMap((name, variable) => (name === undefined ? [] : [`var ${prefix}${variable} ${name}`]));
}
