import { InputError } from '../../core/errors.ts';
import { counted, type Line, quoted } from '../../core/lines.ts';

/** What the comments of the model counting competition say about a formula. */
export interface Counting {
  /** The variables of its `c p show` or `c ind` lines, ascending. Solutions are counted over them; by default, over all. */
  readonly shown?: readonly number[] | undefined;
  /** Its `c p weight` lines, which no count here honours. */
  readonly weights?: readonly string[] | undefined;
}

/** `ind` is also the start of a sentence, so there only numbers make it a list. */
const SHOW = /^\s*c\s+(?:p\s+show(?!\S)|ind(?=\s[-\d\s]*\d\s*$))/i;
const WEIGHT = /^\s*c\s+p\s+weight\s/i;

export function isCountingLine(text: string): boolean {
  return SHOW.test(text) || WEIGHT.test(text);
}

export function readCounting(lines: readonly Line[], variables: number): Counting {
  const weights = lines.filter(({ text }) => WEIGHT.test(text)).map(({ text }) => text.trim());
  const lists = lines.filter(({ text }) => SHOW.test(text)).map((line) => shownOn(line, variables));
  return {
    ...(lists.length > 0 && { shown: [...new Set(lists.flat())].sort((a, b) => a - b) }),
    ...(weights.length > 0 && { weights }),
  };
}

export function countingLines({ shown, weights = [] }: Counting): string {
  const show = shown ? [`c p show ${[...shown, 0].join(' ')}`] : [];
  return [...show, ...weights].map((line) => `${line}\n`).join('');
}

function shownOn({ text, number: line }: Line, variables: number): number[] {
  const words =
    text
      .replace(SHOW, '')
      .replace(/\s[c#](\s.*)?$/, '')
      .match(/\S+/g) ?? [];
  if (words.at(-1) === '0') words.pop();
  return words.map((word) => {
    if (/^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= variables) return Number(word);
    const reason = `is not among the ${counted(variables, 'variable')} of the header`;
    throw new InputError(`${quoted(word)} is listed to be counted over, but ${reason}`, { line });
  });
}
