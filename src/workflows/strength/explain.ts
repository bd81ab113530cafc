import { drawAnyway } from '../../contracts/problem.ts';
import { padded } from '../../core/columns.ts';
import { groupBy, sumOf } from '../../core/lists.ts';
import { formatOptions } from '../../core/options.ts';
import type { Assumption } from './probes.ts';
import type { Example, Strength } from './survey.ts';

/** A table of the settings of all encodings, and then smallest misses: all for one encoding, or else the first of each. */
export function explainStrength(byEncoding: readonly (readonly Strength[])[]): string {
  const shown = byEncoding.map((rows) =>
    rows
      .filter((row, index) => index === 0 || row.distinct)
      .map((row) => ({ ...row, label: labelOf(row, rows[0]!) })),
  );
  const table = padded(
    [
      ['encoding and setting', 'instances', 'mean clauses', 'dead ends', 'forced values'],
      ...shown.flat().map((row) => [row.label, ...figuresOf(row)]),
    ],
    (column) => column > 0,
  );
  const missing = shown.flatMap((rows) => {
    const withMiss = rows.filter((row) => row.smallest);
    return shown.length > 1 ? withMiss.slice(0, 1) : withMiss;
  });
  const examples = [...groupBy(missing, explainMiss)].map(
    ([text, rows]) => `A smallest miss of ${rows.map(({ label }) => label).join(', ')}:\n${text}`,
  );
  return [
    table.map((cells) => cells.join('  ')).join('\n'),
    'The shares are what unit propagation finds, of all that follows from random partial assignments.\n' +
      'Compare rows with the same number of instances.\n' +
      "A setting that gave the same clauses as its encoding's first row is left out.",
    ...examples,
  ].join('\n\n');
}

function labelOf({ contender }: Strength, first: Strength): string {
  const varied = Object.entries(contender.options).filter(
    ([name, value]) => first.contender.options[name] !== value,
  );
  return `${contender.encoding.name} ${formatOptions(Object.fromEntries(varied))}`.trim();
}

function shareOf({ scores }: Strength, kind: Example['kind']): number {
  return sumOf(scores, (score) => score[kind]) / sumOf(scores, ({ impossible }) => impossible);
}

function figuresOf(row: Strength): string[] {
  const { length } = row.scores;
  const clauses =
    length > 0 ? Math.round(sumOf(row.scores, (score) => score.clauses) / length).toLocaleString('en') : '-';
  // Rounded down, so that 100% means that nothing was missed.
  const percent = (share: number): string =>
    Number.isNaN(share) ? '-' : `${(Math.floor(1000 * share) / 10).toFixed(1)}%`;
  return [String(length), clauses, percent(shareOf(row, 'deadEnds')), percent(shareOf(row, 'forced'))];
}

function explainMiss({ contender, smallest }: Strength): string {
  const { instance, solution, unknowns, given, unknown, value, kind } = smallest!;
  const spelt = ({ unknown: index, min, max }: Assumption): string => {
    const { name, min: least } = unknowns[index]!;
    return min === max ? `${name} = ${min}` : min > least ? `${name} ≥ ${min}` : `${name} ≤ ${max}`;
  };
  const choice = spelt({ unknown, min: value, max: value });
  const lines = [
    drawAnyway(contender.encoding.problem, instance.value, solution).trimEnd(),
    given.length > 0
      ? `Assume, as in this solution: ${given.map(spelt).join('; ')}.`
      : 'This is a solution. Assume nothing.',
    `Then no solution has ${choice}, ` +
      (kind === 'deadEnds'
        ? 'yet assuming that too gives no conflict.'
        : 'yet propagation leaves that open.'),
  ];
  return lines.join('\n').replace(/^/gm, '  ');
}
