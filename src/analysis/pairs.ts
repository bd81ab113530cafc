import type { OptionValue } from '../core/options.ts';
import type { ContenderEntry, Question, ResolvedConfig } from '../results/manifest.ts';
import type { Entrant } from './attempts.ts';

type Setting = Omit<ContenderEntry, 'key'>;

export interface Pair {
  readonly a: Entrant;
  readonly b: Entrant;
}

/** Two contenders, to be compared in one metric. */
export interface Contest extends Pair {
  readonly metric: string;
}

/** A question, and the pairs of contenders that answer it. */
export interface Matchup {
  readonly title: string;
  readonly metric: string;
  /** What to call the `a` and the `b` of all its pairs. */
  readonly sides: readonly [string, string];
  readonly pairs: readonly Pair[];
  /** Whether the data picked `b`, as the best. */
  readonly picked: boolean;
}

export function matchQuestion(question: Question, contenders: readonly Entrant[]): Matchup {
  const { title, metric, axis, values } = question;
  const pairs = pairsFor(question, contenders);
  const side = (value: OptionValue): string => (isField(axis) ? String(value) : `${axis}=${value}`);
  return { title, metric, sides: [side(values[0]), side(values[1])], pairs, picked: false };
}

/** The questions that no two contenders fit, which is known before anything runs. */
export function unanswerable({ questions, contenders }: ResolvedConfig): Question[] {
  return questions.filter((question) => pairsFor(question, contenders).length === 0);
}

function pairsFor<T extends Setting>({ axis, values }: Question, contenders: readonly T[]): { a: T; b: T }[] {
  const having = (value: OptionValue): T[] =>
    contenders.filter((contender) => String(positionOn(axis, contender)) === String(value));
  return having(values[0]).flatMap((a) =>
    having(values[1])
      .filter((b) => b !== a && (axis === 'label' || equalBut(axis, a, b)))
      .map((b) => ({ a, b })),
  );
}

/** Each of a field against one of them: the baseline that a view names, or the best. */
export function matchField(title: string, metric: string, pairs: readonly Pair[], picked: boolean): Matchup {
  const name = (side: 'a' | 'b', several: string): string =>
    pairs.every((pair) => pair[side] === pairs[0]![side]) ? pairs[0]![side].label : several;
  return { title, metric, sides: [name('a', 'each other contender'), name('b', 'the best')], pairs, picked };
}

export function contestsIn(matchups: readonly Matchup[]): Contest[] {
  return matchups.flatMap(({ metric, pairs }) => pairs.map(({ a, b }) => ({ a, b, metric })));
}

function isField(axis: string): axis is 'encoding' | 'solver' | 'label' {
  return axis === 'encoding' || axis === 'solver' || axis === 'label';
}

function positionOn(axis: string, contender: Setting): OptionValue | undefined {
  return isField(axis) ? contender[axis] : contender.options[axis];
}

/** An option that only one of the two has cannot tell them apart. */
function equalBut(axis: string, a: Setting, b: Setting): boolean {
  const shared = Object.keys(a.options).filter((name) => Object.hasOwn(b.options, name));
  return ['encoding', 'solver', ...shared].every(
    (other) => other === axis || positionOn(other, a) === positionOn(other, b),
  );
}
