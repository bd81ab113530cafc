// What `solve` prints for one instance.

import { drawAnyway, drawInstance, type Problem, presentSolution } from '../contracts/problem.ts';
import { SOLUTION_LIMIT } from '../contracts/solver.ts';
import { printable } from '../core/markup.ts';
import { formatDuration } from '../core/quantities.ts';
import type { Instance } from '../experiment/instances.ts';
import type { Job } from '../pipeline/job.ts';
import { isSolved, type RunRecord } from '../results/record.ts';
import type { SingleRun } from '../workflows/single-run.ts';
import { wantsColour } from './terminal.ts';

type Wanted = Pick<Job, 'keep' | 'keepSpurious'>;

export function answerAsJson(problem: Problem, instance: Instance, run: SingleRun, wanted: Wanted): string {
  const solutions = run.solutions.map((solution) => presentSolution(problem, instance.value, solution));
  return JSON.stringify({
    ...run.record,
    solution: solutions[0] ?? null,
    ...(wanted.keep === 'all' && { all_solutions: solutions }),
    ...(wanted.keepSpurious && {
      spurious_drawings: run.spurious.map((candidate) => drawAnyway(problem, instance.value, candidate)),
    }),
  });
}

export function answerAsText(problem: Problem, instance: Instance, run: SingleRun, wanted: Wanted): string {
  const { record, solutions, spurious, refused } = run;
  const draw = (solution?: unknown): string =>
    drawInstance(problem, instance.value, solution, wantsColour()).trimEnd();
  const numbered = (what: string, drawn: readonly unknown[], total: number | null): string[] =>
    drawn.map((solution, index) => {
      const place =
        drawn.length === total ? `${index + 1} of ${total}` : `${index + 1} of a sample of ${drawn.length}`;
      return `\n${what} ${place}\n${draw(solution)}`;
    });
  return [
    printable(`${instance.name}: ${headline(record)}`),
    ...(wanted.keep === 'all' && solutions.length > 0
      ? numbered('Solution', solutions, record.solutions)
      : [draw(solutions[0])]),
    ...(refused === undefined
      ? []
      : [`\nThe refused solution\n${drawAnyway(problem, instance.value, refused)}`]),
    ...numbered('Spurious candidate', spurious, record.spurious),
    ...(wanted.keepSpurious && record.spurious === 0
      ? ['No candidate was spurious. With --option loop=check, more get that far.']
      : []),
    effortLine(record),
  ].join('\n');
}

function headline(record: RunRecord): string {
  const { status, solutions, checked, task, message } = record;
  if (!isSolved(record)) return `${status}: ${message}`;
  if (solutions === 0) return 'unsat, no solution';
  if (task === 'first') return 'sat, solution checked';
  if (solutions === SOLUTION_LIMIT[task]) return 'sat, not unique: at least 2 solutions';
  if (solutions === 1) return 'sat, 1 solution (unique), checked';
  return `sat, ${solutions} solutions, ${checked === solutions ? 'all' : checked} checked`;
}

function effortLine(record: RunRecord): string {
  const { label, total_ms, nodes, spurious, rounds } = record;
  const facts = [
    total_ms !== null && formatDuration(total_ms),
    nodes !== null && `${nodes} nodes`,
    spurious !== null && `${spurious} spurious`,
    rounds !== null && rounds > 1 && `${rounds} rounds`,
  ];
  return [label, ...facts.filter(Boolean)].join(', ');
}
