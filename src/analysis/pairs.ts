import { sumOf } from '../core/lists.ts';
import type { OptionValue } from '../core/options.ts';
import type { ContenderEntry, Question, ResolvedConfig } from '../results/manifest.ts';
import type { Metric } from '../results/record.ts';
import type { Entrant } from './attempts.ts';
import type { Summary } from './summary.ts';

type Setting = Omit<ContenderEntry, 'key'>;

export interface Pair {
  readonly a: Entrant;
  readonly b: Entrant;
}

/** A question, and the pairs of contenders that answer it. */
export interface Matchup {
  readonly title: string;
  readonly metric: Metric;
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
  return { title, metric: metric as Metric, sides: [side(values[0]), side(values[1])], pairs, picked: false };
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

/** What is asked when the config asks nothing. */
export function matchBest({ ranking }: Summary): Matchup[] {
  const [best, ...others] = ranking
    .filter(({ instances }) => instances > 0)
    .map(({ contender }) => contender);
  if (!best || others.length === 0) return [];
  return [
    {
      title: 'How does each contender compare with the best?',
      metric: 'total_ms',
      sides: [others.length === 1 ? others[0]!.label : 'each other contender', best.label],
      pairs: others.map((a) => ({ a, b: best })),
      picked: true,
    },
  ];
}

/** How many comparisons the intervals are widened for. Any pair could have held the best. */
export function comparisonsIn(matchups: readonly Matchup[]): number {
  return sumOf(matchups, ({ pairs: { length }, picked }) => (picked ? (length * (length + 1)) / 2 : length));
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
