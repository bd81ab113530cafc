import { existsSync } from 'node:fs';
import { GaveUp } from '../../../core/errors.ts';
import type { IntModel } from '../../../models/int/model.ts';
import { signOf, totalOf } from '../../../models/objective.ts';
import { failureOf } from '../../../programs/launch.ts';
import { GrowingFile } from './growing-file.ts';
import type { Listener, Transcript } from './transcript.ts';

/** The number after the share of the tree explored, in a row of the log's table. */
const BOUND = /^[^%]*\d% +(-?\d[\d.]*(?:e[-+]\d+)?) /;
/** A bound is a float, printed to ten digits. It must clear a whole number by this share to rule that out. */
const BOUND_MARGIN = 1e-6;

export interface HighsFiles {
  readonly improving: string;
  readonly solution: string;
}

export function highsTranscript(
  name: string,
  model: IntModel,
  files: HighsFiles,
  listener: Listener,
): Transcript {
  const { objective } = model;
  let last: number[] | undefined;
  const hear = (values: number[]): void => {
    last = values;
    listener.solution(values);
  };
  const wholeBound = (text: string): number => {
    const [sign, bound] = [signOf(objective!.sense), Number(text)];
    return sign * Math.ceil(sign * bound - Math.min(0.5, BOUND_MARGIN * (1000 + Math.abs(bound))));
  };
  return {
    line(text) {
      const bound = BOUND.exec(text)?.[1];
      if (objective && bound) listener.bound(wholeBound(bound));
      return false;
    },
    log: { path: files.improving, line: columnReader(model.variables, hear) },
    end(ending) {
      const status = /^ +Status +(.*\S)/m.exec(ending.stdout)?.[1];
      // It exits 1 after a warning, such as that it has reached a limit.
      if (!status || ending.code > 1 || !existsSync(files.solution))
        throw failureOf(name, ending, 'and gave no answer');
      // Every variable is bounded.
      if (status === 'Infeasible' || status === 'Primal infeasible or unbounded') return 'none';
      if (status !== 'Optimal' && !/limit|target|bound on/i.test(status))
        throw failureOf(name, ending, `with the status "${status}"`);
      if (status !== 'Optimal' && !last)
        throw new GaveUp(`${name} gave up at a limit of its own, and said "${status}"`);
      if (status !== 'Optimal') return 'some';
      new GrowingFile(files.solution, columnReader(model.variables, hear)).finish();
      if (!objective || !last) return 'some';
      // Only a bound that meets the exact value proves it optimal.
      const bound = /^ +Dual bound +(\S+)/m.exec(ending.stdout)?.[1] ?? '';
      return wholeBound(bound) === objective.constant + totalOf(objective.terms, last) ? 'all' : 'some';
    },
  };
}

/** After `# Columns N` come N lines like `x1 2.9999999`. Those are rounded, and then checked exactly. */
function columnReader(variables: number, hear: (values: number[]) => void): (text: string) => void {
  let values: number[] = [];
  let due = 0;
  return (text) => {
    if (due === 0) {
      due = Number(/^# Columns (\d+)/.exec(text)?.[1] ?? 0);
      if (due > 0) values = new Array(variables + 1).fill(Number.NaN).fill(0, 0, 1);
      return;
    }
    const [, variable, value] = /^x(\d+) (\S+)/.exec(text) ?? [];
    if (Number(variable) <= variables) values[Number(variable)] = Math.round(Number(value)) + 0;
    if (--due === 0) hear(values);
  };
}
