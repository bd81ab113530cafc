import type { Effort } from '../../contracts/solver.ts';
import type { Ending } from '../../programs/launch.ts';
import type { Customisation } from './declaration.ts';

/** Where a program's output has its counters. The last match of a pattern holds the number in its first group. */
export interface CounterPatterns {
  readonly nodes?: RegExp;
  readonly conflicts?: RegExp;
  readonly propagations?: RegExp;
  /** For a program that prints no line for one of those three when it is 0: the heading that shows that it would have. */
  readonly omitsZerosUnder?: string;
  readonly declared?: Customisation['counters'];
}

export function countersIn({ stdout, stderr }: Omit<Ending, 'code'>, patterns: CounterPatterns): Effort {
  const unprinted = patterns.omitsZerosUnder && stdout.includes(patterns.omitsZerosUnder) ? 0 : undefined;
  const usual = (pattern: RegExp | undefined): number | undefined =>
    pattern && (lastNumber(stdout, pattern) ?? unprinted);
  const declared = Object.entries(patterns.declared ?? {}).flatMap(([name, source]) => {
    const pattern = new RegExp(source, 'gm');
    const count = lastNumber(stdout, pattern) ?? lastNumber(stderr, pattern);
    return count === undefined ? [] : [[name, count] as const];
  });
  return {
    nodes: usual(patterns.nodes),
    conflicts: usual(patterns.conflicts),
    propagations: usual(patterns.propagations),
    counters: declared.length > 0 ? Object.fromEntries(declared) : undefined,
  };
}

function lastNumber(output: string, pattern: RegExp): number | undefined {
  const text = [...output.matchAll(pattern)].at(-1)?.[1]?.trim();
  const number = text ? Number(text) : Number.NaN;
  return Number.isFinite(number) && number >= 0 ? number : undefined;
}
