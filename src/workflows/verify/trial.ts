import type { Contender } from '../../catalog/contender.ts';
import { identifySolution, type Problem } from '../../contracts/problem.ts';
import { groupBy } from '../../core/lists.ts';
import type { Instance } from '../../experiment/instances.ts';
import type { RunResult } from '../../pipeline/job.ts';
import { isFault, isSolved } from '../../results/record.ts';

/** Finds and returns every solution. Gives nothing if there is no time left to start. */
export type Enumerate = (contender: Contender, instance: Instance) => Promise<RunResult | undefined>;

/** `alone` means that the solutions passed the checker, but there was nothing to compare their set with. */
export type Finding = 'agreed' | 'alone' | 'unfinished' | 'unsupported';

export interface Difference {
  readonly contender: Contender;
  readonly instance: Instance;
  readonly kind: 'missing' | 'extra' | 'failure';
  readonly explanation: string;
  /** The missing or extra solution. */
  readonly solution?: unknown;
  /** Who found a missing solution, where it was not brute force. */
  readonly witness?: Contender | undefined;
}

export interface Trial {
  /** For the contenders that ran and showed no difference. */
  readonly findings: ReadonlyMap<Contender, Finding>;
  readonly differences: readonly Difference[];
  readonly byBruteForce: boolean;
  /** The most solutions that the instance has under any setting of the problem's options. */
  readonly solutions: number;
}

type Known = Map<string, { readonly solution: unknown; readonly witness?: Contender }>;

/** Compares whole solution sets on one instance: with brute force, or else with all that anyone found. */
export async function runTrial(
  problem: Problem,
  instance: Instance,
  contenders: readonly Contender[],
  enumerate: Enumerate,
): Promise<Trial> {
  const findings = new Map<Contender, Finding>();
  const differences: Difference[] = [];
  let byBruteForce = true;
  let solutions = 0;
  const variantOf = ({ options }: Contender): string =>
    Object.keys(problem.options ?? {})
      .map((name) => options[name])
      .join();

  for (const rivals of groupBy(contenders, variantOf).values()) {
    const index = (found: readonly unknown[], witness?: Contender): Known =>
      new Map(
        found.map((solution) => [
          identifySolution(problem, instance.value, solution),
          { solution, ...(witness && { witness }) },
        ]),
      );
    const runs: { contender: Contender; result: RunResult; found: Known }[] = [];
    for (const contender of rivals) {
      const result = await enumerate(contender, instance);
      if (result) runs.push({ contender, result, found: index(result.solutions, contender) });
    }
    const truth = problem.bruteForce?.(instance.value, rivals[0]!.options);
    const reference: Known = truth ? index(truth) : new Map(runs.flatMap(({ found }) => [...found]));
    const finishers = new Set(
      runs.filter(({ result }) => isComplete(result)).map(({ contender }) => contender.encoding),
    );
    byBruteForce &&= truth !== undefined;
    solutions = Math.max(solutions, reference.size);

    for (const { contender, result, found } of runs) {
      const difference = differenceOf(result, found, reference);
      if (difference) differences.push({ contender, instance, ...difference });
      else if (isComplete(result)) findings.set(contender, truth || finishers.size > 1 ? 'agreed' : 'alone');
      else findings.set(contender, result.outcome.status === 'unsupported' ? 'unsupported' : 'unfinished');
    }
  }
  return { findings, differences, byBruteForce, solutions };
}

function isComplete({ outcome }: RunResult): boolean {
  return isSolved(outcome) && outcome.checked === outcome.solutions;
}

function differenceOf(
  result: RunResult,
  found: Known,
  reference: Known,
): Omit<Difference, 'contender' | 'instance'> | undefined {
  const { outcome, refused } = result;
  if (isFault(outcome)) {
    return {
      kind: outcome.status === 'wrong' ? 'extra' : 'failure',
      explanation: outcome.message!,
      solution: refused,
    };
  }
  if (!isComplete(result)) return undefined;
  const extra = [...found].find(([identity]) => !reference.has(identity));
  if (extra) {
    const explanation =
      'the checker accepts a solution that brute force does not find, so one of those two is wrong';
    return { kind: 'extra', explanation, solution: extra[1].solution };
  }
  const missing = [...reference].find(([identity]) => !found.has(identity));
  if (!missing) return undefined;
  return {
    kind: 'missing',
    explanation: `it finds ${found.size} of the ${reference.size} there are`,
    ...missing[1],
  };
}
