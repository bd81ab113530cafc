const PLACEHOLDER = /\{([\p{L}_][\p{L}\p{N}_.-]*)\}/gu;

/** The names in braces, such as `k` in `--colours={k}`. */
export function placeholdersIn(words: readonly string[]): string[] {
  return words.flatMap((word) => [...word.matchAll(PLACEHOLDER)].map(([, name]) => name!));
}

/** In one pass, so that a value is never read as a placeholder. Braces around any other name stay. */
export function filled(word: string, values: Readonly<Record<string, unknown>>): string {
  return word.replace(PLACEHOLDER, (whole, name) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}
