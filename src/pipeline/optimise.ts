// Solving for the best solution. Each better one is checked as it comes, so that a timeout keeps it.
import { parseSource } from '../contracts/instance.ts';
import { senseOf } from '../contracts/problem.ts';
import type { Improvements } from '../contracts/solver.ts';
import { Unsupported, WrongAnswer } from '../core/errors.ts';
import type { ModelSolution } from '../models/model.ts';
import type { Improvement } from '../results/record.ts';
import { objectiveOf, optimiseWith } from '../solvers/optimise/index.ts';
import type { Answer, Conclusion } from './answer.ts';
import { checkSolutions } from './check.ts';
import type { EncoderOutput } from './encode.ts';
import type { SolverInput } from './passes.ts';
import type { Running } from './running.ts';
import { roundedMs, startClock } from './timed.ts';

/** A longer history is thinned, since every record holds its own. */
const MAX_IMPROVEMENTS = 100;

export async function optimiseStage(
  run: Running,
  { decode }: EncoderOutput,
  input: SolverInput,
): Promise<Answer> {
  const {
    contender: { encoding, solver },
    job,
    problem,
  } = run;
  const { model, restore } = input;
  const stated = model.kind === 'cnf-file' ? undefined : objectiveOf(model);
  if (model.kind === 'cnf-file' || !decode || !stated) {
    throw new Unsupported(`the model of ${encoding.name} has no objective`);
  }
  const instance = await parseSource(problem, job.instance.source);
  if (stated.sense !== senseOf(problem, instance)) {
    throw new TypeError(
      `${encoding.name} ${stated.sense}imises, but the sense of ${problem.name} is the opposite`,
    );
  }

  const incumbent = new Incumbent(run, instance, (solution) => decode(restore(solution)), input.cost.wallMs);
  const effort = await optimiseWith(solver, model, incumbent, run.options('solver'), run.context);
  const cost = incumbent.solverCost();
  return {
    effort: effort ?? {},
    cost,
    conclude: async (totalMs) => ({
      outcome: incumbent.finalOutcome(totalMs),
      solutions: run.best === undefined ? [] : [run.best],
      spurious: [],
    }),
  };
}

/** The best checked solution and the best bound. Its clock leaves out the time that checking takes. */
class Incumbent implements Improvements<ModelSolution> {
  readonly #run: Running;
  readonly #instance: unknown;
  readonly #decode: (solution: ModelSolution) => unknown;
  readonly #encodeMs: number;
  /** 1 to minimise and -1 to maximise, so that `sign * value` is always to be small. */
  readonly #sign: number;
  readonly #checking = { wallMs: 0, cpuMs: 0 };
  readonly #elapsed = startClock();
  #history: Improvement[] = [];
  #objective: number | undefined;
  #bestClaim: number | undefined;
  #bound: number | undefined;

  constructor(
    run: Running,
    instance: unknown,
    decode: (solution: ModelSolution) => unknown,
    encodeMs: number,
  ) {
    this.#run = run;
    this.#instance = instance;
    this.#decode = decode;
    this.#encodeMs = encodeMs;
    this.#sign = senseOf(run.problem, instance) === 'min' ? 1 : -1;
  }

  improved = (found: ModelSolution, claim: number): number => {
    const foundAtMs = this.#encodeMs + this.solverCost().wallMs;
    return this.#untimed(() => {
      const { solution, value } = this.#checked(found);
      if (this.#beats(claim, value)) {
        throw new WrongAnswer(`the model's objective is ${claim} for a solution whose objective is ${value}`);
      }
      if (this.#beats(claim, this.#bestClaim)) this.#bestClaim = claim;
      if (!this.#beats(value, this.#objective)) return value;
      this.#objective = value;
      this.#requireConsistent();
      if (this.#history.length === MAX_IMPROVEMENTS)
        this.#history = this.#history.filter((_, index) => index % 2 === 0);
      this.#history.push([roundedMs(foundAtMs), value]);
      if (this.#run.job.keep) this.#run.best = solution;
      this.#run.record({ objective: value, improvements: this.#history, checked: 1, checks: ['checker'] });
      return value;
    });
  };

  bounded = (bound: number): void => {
    if (!Number.isFinite(bound) || (this.#bound !== undefined && !this.#beats(this.#bound, bound))) return;
    this.#bound = bound + 0;
    this.#requireConsistent();
    this.#untimed(() => this.#run.record({ bound: this.#bound! }));
  };

  solverCost(): { wallMs: number; cpuMs: number } {
    const { wallMs, cpuMs } = this.#elapsed();
    return { wallMs: wallMs - this.#checking.wallMs, cpuMs: Math.max(0, cpuMs - this.#checking.cpuMs) };
  }

  /** The solver has proved the optimum of the model's objective, which must be the problem's. */
  finalOutcome(totalMs: number): Conclusion {
    if (this.#objective === undefined) return { status: 'unsat', solutions: 0, checked: 0, bound: null };
    if (this.#bestClaim !== this.#objective) {
      throw new WrongAnswer(
        `the model's optimum is ${this.#bestClaim}, but a solution has the objective ${this.#objective}; the model's objective must be the problem's`,
      );
    }
    // An external solver's solutions reach us late, by the time that starting it and reading them took.
    const improvements = this.#history.map(([ms, value]): Improvement => [Math.min(ms, totalMs), value]);
    return { status: 'optimal', solutions: 1, bound: this.#objective, improvements };
  }

  #checked(found: ModelSolution): { solution: unknown; value: number } {
    const { problem } = this.#run;
    const options = this.#run.options('problem');
    const { accepted, failure } = checkSolutions(problem, this.#instance, options, [this.#decode(found)], 1);
    if (failure) throw new WrongAnswer(failure.message);
    const value = problem.objective!(this.#instance, accepted[0]);
    if (!Number.isSafeInteger(value))
      throw new TypeError(`${problem.name}: objective must return a whole number, not ${value}`);
    return { solution: accepted[0], value: value + 0 };
  }

  #beats(value: number, other: number | undefined): boolean {
    return other === undefined || this.#sign * value < this.#sign * other;
  }

  #requireConsistent(): void {
    if (
      this.#objective === undefined ||
      this.#bound === undefined ||
      !this.#beats(this.#objective, this.#bound)
    )
      return;
    throw new WrongAnswer(
      `a solution with the objective ${this.#objective} beats the proved bound ${this.#bound}`,
    );
  }

  #untimed<T>(work: () => T): T {
    const elapsed = startClock();
    const result = work();
    const { wallMs, cpuMs } = elapsed();
    this.#checking.wallMs += wallMs;
    this.#checking.cpuMs += cpuMs;
    return result;
  }
}
