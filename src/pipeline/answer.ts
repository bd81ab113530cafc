import type { Outcome } from '../results/record.ts';
import type { Solving } from './costs.ts';
import type { RunResult } from './job.ts';
import type { Sample } from './sample.ts';

export type Conclusion = Partial<Outcome> & Pick<Outcome, 'status'>;

/** What the solving stage leaves, at the moment when its clock stops. */
export interface Answer extends Solving {
  /** The solutions as the solver gave them, where the task is not to optimise. */
  readonly found?: Sample;
  /** Does the checking that is still due. */
  conclude(totalMs: number): Promise<Omit<RunResult, 'outcome'> & { readonly outcome: Conclusion }>;
}
