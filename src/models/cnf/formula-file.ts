/** A formula that stays on disk, where any solver can read it: plain DIMACS, a clause a line, a true header. */
export interface FormulaFile {
  readonly kind: 'cnf-file';
  readonly path: string;
  readonly variables: number;
  readonly clauseCount: number;
  readonly literalCount: number;
  /** The variables of its `c p show` or `c ind` lines, over which solutions are counted. By default, all. */
  readonly shown?: readonly number[] | undefined;
  /** Whether it has `c p weight` lines, which no count here honours. */
  readonly weighted?: boolean | undefined;
}
