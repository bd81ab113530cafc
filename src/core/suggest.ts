import { distance } from 'fastest-levenshtein';

/** The known name that `typed` is most likely a slip for, if any is close. */
export function closestName(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  const [best] = known
    .map((name) => ({ name, edits: distance(word, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  if (best && best.edits <= Math.max(2, word.length / 3) && best.edits < word.length) return best.name;
  return word.length < 3 ? undefined : known.find((name) => name.startsWith(word) || word.startsWith(name));
}

/** `unknown solver "minsat"; did you mean "minisat"?`, or the list of names when none is close. */
export function unknownName(what: string, typed: string, known: readonly string[]): string {
  const guess = closestName(typed, known);
  const help = guess ? `did you mean "${guess}"?` : `choose from ${known.join(', ')}`;
  return `unknown ${what} "${typed}"${known.length > 0 ? `; ${help}` : ''}`;
}
