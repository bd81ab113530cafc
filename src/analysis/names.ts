import type { Entrant } from './attempts.ts';
import type { Pair } from './pairs.ts';

/** What to call the two of a pair. */
export interface Names {
  /** The words that were taken out of both labels. */
  readonly shared: string;
  readonly a: string;
  readonly b: string;
}

/** Takes out what two labels share, so that a long list of pairs shows what differs. */
export function shortNames({ a, b }: Pair): Names {
  const others = settingsIn(b);
  const shared = settingsIn(a).filter((word) => others.includes(word));
  const rest = ({ label }: Entrant): string =>
    label
      .split(' ')
      .filter((word) => !shared.includes(word))
      .join(' ');
  const distinct = rest(a) !== '' && rest(b) !== '' && rest(a) !== rest(b);
  return distinct ? { shared: shared.join(' '), a: rest(a), b: rest(b) } : fullNames({ a, b });
}

export function fullNames({ a, b }: Pair): Names {
  return { shared: '', a: a.label, b: b.label };
}

/** The words of a label that state a setting, as opposed to a user's own words. */
function settingsIn({ label, encoding, solver, options }: Entrant): string[] {
  const settings = [`${encoding}/${solver}`, ...Object.entries(options).map((option) => option.join('='))];
  return label.split(' ').filter((word) => settings.includes(word));
}
