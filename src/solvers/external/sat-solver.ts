// What all external SAT solvers share, whether they are relaunched or kept alive.
import { join } from 'node:path';
import type { SatSession } from '../../contracts/sat-session.ts';
import type { Effort, Search, Solver } from '../../contracts/solver.ts';
import { WrongAnswer } from '../../core/errors.ts';
import type { Options } from '../../core/options.ts';
import type { FormulaFile } from '../../models/cnf/formula-file.ts';
import { type CnfModel, falsifiedClause } from '../../models/cnf/model.ts';
import { type Assignment, holds, type Literal } from '../../models/variables.ts';
import { inScratchFolder } from '../../programs/launch.ts';
import type { SolutionRules } from '../sat/candidates.ts';
import { closing, enumerate, recording } from '../sat/driver.ts';
import { reordered, reorderedFile } from './reordering.ts';

export type AnyFormula = CnfModel | FormulaFile;

export interface SessionRequest {
  readonly formula: AnyFormula;
  readonly options: Options;
  readonly seed: number;
  /** The only variables that added clauses and assumptions will name, where that is known. */
  readonly touched: readonly number[] | undefined;
}

export interface SatBackend {
  readonly name: string;
  /** Whether a seed also reorders the clauses, because the solver's own does too little. */
  readonly reorders?: boolean | undefined;
  open(request: SessionRequest): SatSession;
}

/** A solver's ways of solving, all from its sessions. Nothing that it says is taken on trust. */
export function satMethods(
  backend: SatBackend,
): Required<Pick<Solver<'cnf'>, 'solve' | 'solveFile' | 'session'>> {
  const open = (request: SessionRequest): SatSession => {
    const { formula, seed } = request;
    const reorders = backend.reorders && seed > 0 && formula.kind === 'cnf';
    return checked(
      backend.name,
      formula,
      backend.open(reorders ? { ...request, formula: reordered(formula, seed) } : request),
    );
  };
  const run = (
    formula: AnyFormula,
    rules: SolutionRules,
    search: Search<Assignment>,
    options: Options,
    seed: number,
  ): Promise<Effort> => {
    const session = open({ formula, options, seed, touched: touchedBy(rules, search) });
    return closing(session, () => enumerate(session, rules, search));
  };
  return {
    session: (formula, options, context) =>
      open({ formula, options, seed: context?.seed ?? 0, touched: undefined }),
    solve: async (model, search, options, context) => run(model, model, search, options, context?.seed ?? 0),
    solveFile: (given, search, options, { seed } = { seed: 0 }) =>
      inScratchFolder(async (folder) => {
        const reorders = backend.reorders && seed > 0;
        const formula = reorders ? await reorderedFile(given, seed, join(folder, 'formula.cnf')) : given;
        return run(formula, { decisions: formula.shown }, search, options, seed);
      }),
  };
}

function touchedBy(
  { loop, decisions }: SolutionRules,
  { limit }: Search<Assignment>,
): readonly number[] | undefined {
  if (!loop) return limit === 1 ? [] : decisions;
  return decisions?.concat(loop.edges.map(({ literal }) => Math.abs(literal)));
}

/**
 * Holds each model to the clauses and assumptions; a file's own clauses are left to the caller. It also charges
 * the solver with the time between its calls, in which cuts are found, since a built-in solver's time has that too.
 */
function checked(name: string, formula: AnyFormula, unchecked: SatSession): SatSession {
  const session = recording(unchecked);
  let answeredAt: number | undefined;
  let betweenMs = 0;
  return {
    add: session.add,
    async solve(assumptions = []) {
      if (answeredAt !== undefined) betweenMs += performance.now() - answeredAt;
      const candidate = await session.solve(assumptions);
      if (candidate) {
        const isFalse = (clause: readonly Literal[]): boolean =>
          !clause.some((literal) => holds(candidate, literal));
        const broken =
          (formula.kind === 'cnf' ? falsifiedClause(formula, candidate) : undefined) ??
          session.added.find(isFalse) ??
          assumptions.map((literal) => [literal]).find(isFalse);
        if (broken) throw new WrongAnswer(`${name}'s model breaks the clause ${abridged(broken)}`);
      }
      answeredAt = performance.now();
      return candidate;
    },
    async close() {
      const effort = await session.close();
      if (!effort.process) return effort;
      const { wallMs, cpuMs, peakRssMb } = effort.process;
      const process = {
        wallMs: wallMs + betweenMs,
        cpuMs: cpuMs === undefined ? undefined : cpuMs + betweenMs,
        peakRssMb,
      };
      return { ...effort, process };
    },
  };
}

function abridged(clause: readonly Literal[]): string {
  return `(${clause.slice(0, 8).join(' ')}${clause.length > 8 ? ' ...' : ''})`;
}
