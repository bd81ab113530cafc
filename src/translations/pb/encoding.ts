import type { CnfBuilder } from '../../models/cnf/builder.ts';
import type { Addend } from '../../models/cp/addends.ts';
import type { Interval } from '../../models/cp/model.ts';
import type { Literal } from '../../models/variables.ts';

/** A formula that is being built, or one that a solver already holds. */
export type ClauseSink = Pick<CnfBuilder, 'auxiliary' | 'clause' | 'clauseCount'>;

/** Gives the clauses that would keep a sum at or below a bound. They are the caller's to add, or to switch. */
export type Bounder = (bound: number) => Literal[][];

/** A way to state a weighted sum, also called a pseudo-Boolean constraint. What it adds itself forbids nothing. */
export interface PbEncoding {
  /** For any number of bounds from 0 to `limit`. */
  atMost(cnf: ClauseSink, addends: readonly Addend[], limit: number): Bounder;
  /** The clauses for both bounds of a sum of weighted literals, where one structure can serve both. */
  between?(cnf: ClauseSink, addends: readonly Addend[], allowed: Interval): Literal[][];
}
