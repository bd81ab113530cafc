import type { View } from '../../results/manifest.ts';

/** What the reader has chosen. It lives in the URL's fragment, so a link or the Back button restores it. */
export interface Choices extends Pick<View, 'by' | 'baseline' | 'metric'> {
  readonly where: NonNullable<View['where']>;
  /** The instance that is shown, and the contender whose command is. */
  readonly instance?: string;
  readonly contender?: string;
}

const WORDS = ['metric', 'by', 'baseline', 'instance', 'contender'] as const;
const WHERE = 'where.';

export function choicesIn(fragment: string): Choices {
  const given = new URLSearchParams(fragment.replace(/^#/, ''));
  const filters = [...given.keys()].filter((key) => key.startsWith(WHERE));
  return {
    where: Object.fromEntries(filters.map((key) => [key.slice(WHERE.length), given.getAll(key)])),
    ...Object.fromEntries(WORDS.flatMap((key) => (given.get(key) ? [[key, given.get(key)]] : []))),
  };
}

export function fragmentOf(choices: Choices): string {
  const pairs = [
    ...Object.entries(choices.where).flatMap(([key, values]) => values.map((value) => [WHERE + key, value])),
    ...WORDS.flatMap((key) => (choices[key] ? [[key, choices[key]]] : [])),
  ];
  return `#${new URLSearchParams(pairs)}`;
}

/** Those of the choices that change the numbers. */
export function filtersOf({ instance: _instance, contender: _contender, ...filters }: Choices): Choices {
  return filters;
}
