import { inspect } from 'node:util';
import type { Contender } from '../catalog/contender.ts';
import type { Encoded } from '../contracts/encoding.ts';
import { type Effort, SOLUTION_LIMIT } from '../contracts/solver.ts';
import { codeOf, OutOfMemory, Unsupported, WrongAnswer } from '../core/errors.ts';
import { sumOf } from '../core/lists.ts';
import { formatOptions } from '../core/options.ts';
import { memoryMb, resetPeakMemoryMb } from '../core/processes.ts';
import { seededRandom } from '../core/random.ts';
import { describeError } from '../core/user-code.ts';
import { loopOf, type ModelKind, sizeOf } from '../models/model.ts';
import { type Outcome, outcomeOf, type Status } from '../results/record.ts';
import { shuffleModel } from '../translations/shuffle.ts';
import { translate } from '../translations/translate.ts';
import { checkSolutions } from './check.ts';
import { emptyResult, type Job, type Progress, type RunResult, type Stage } from './job.ts';
import { Sample, samplingSearch } from './sample.ts';
import { type Timed, timed } from './timed.ts';

/** A larger count has a sample of its solutions checked. */
const MAX_CHECKED = 10_000;
/** The same for a caller who wants to see them all. */
const MAX_RETURNED = 200_000;

type Observer = (stage: Stage, measured: Partial<Outcome>) => void;

/** One run in this process, with no limits: encode, translate, solve, decode, check. */
export async function execute(
  contender: Contender,
  job: Job,
  observe: (progress: Progress) => void = () => {},
): Promise<RunResult> {
  const measured: Partial<Outcome> = {};
  try {
    return await measure(contender, job, (stage, more) =>
      observe({ stage, measured: Object.assign(measured, more) }),
    );
  } catch (error) {
    if (codeOf(error) === 'ENOSPC') throw error;
    return emptyResult(outcomeOf({ ...measured, status: statusFor(error), message: describeError(error) }));
  }
}

async function measure(contender: Contender, job: Job, enter: Observer): Promise<RunResult> {
  const { encoding, solver, options } = contender;
  const { problem } = encoding;
  const readInstance = (): unknown => problem.parse(job.text)[0]!.instance;
  const instance = readInstance();
  const found = new Sample(job.keep === 'all' ? MAX_RETURNED : MAX_CHECKED);
  const rejected = new Sample(job.keepSpurious ? MAX_RETURNED : 0);
  const search = samplingSearch(SOLUTION_LIMIT[job.task], found, rejected);

  enter('encoding', {});
  const baselineMb = resetPeakMemoryMb();
  const encoded = await timed(() => encodeFor(contender, instance));
  const { model, decode } = shuffled(encoded.value, job);
  const modelFields = { encode_ms: rounded(encoded.wallMs), ...sizeOf(model) };

  enter('solving', modelFields);
  const solved = await timed(async () => (await solver.solve(model, search, options)) ?? {});
  const peakMb = baselineMb === undefined ? undefined : memoryMb('self', 'VmHWM');

  requireCounts(solver.name, solved.value);

  enter('checking', {});
  function* decoded(): Generator<unknown> {
    for (const solution of found.kept) yield decode(solution);
  }
  const keep = job.keep === 'all' ? Infinity : job.keep === 'first' ? 1 : 0;
  // The checker reads the instance anew, in case the encoder changed its copy.
  const { accepted, checked, failure } = checkSolutions(problem, readInstance(), options, decoded(), keep);
  const outcome = outcomeOf({
    status: failure ? 'wrong' : found.count > 0 ? 'sat' : 'unsat',
    message: failure?.message ?? null,
    solutions: found.count,
    checked,
    spurious: loopOf(model) ? rejected.count : null,
    ...modelFields,
    ...costFields(encoded, solved, { baselineMb, peakMb }),
    ...effortFields(solved.value),
  });
  const refused = job.keep && failure ? failure.solution : undefined;
  return { outcome, solutions: accepted, spurious: rejected.kept.map(decode), refused };
}

/** The model that the solver gets, and the way from its solutions back to the puzzle's. */
export function encodeFor(
  { encoding, solver, options }: Contender,
  instance: unknown,
): Encoded<ModelKind, unknown> {
  const encoded = encoding.encode(instance, options);
  if (encoded?.model?.kind !== encoding.model || typeof encoded.decode !== 'function') {
    throw new TypeError(
      `${encoding.name}: encode must return { model, decode }, with a built "${encoding.model}" model`,
    );
  }
  const { model, restore } = translate(encoded.model, solver.model, options);
  return { model, decode: (solution) => encoded.decode(restore(solution)) };
}

function shuffled(encoded: Encoded<ModelKind, unknown>, { shuffle, text }: Job): Encoded<ModelKind, unknown> {
  if (!shuffle?.number) return encoded;
  const { model, restore } = shuffleModel(encoded.model, seededRandom(shuffle.seed, shuffle.number, text));
  return { model, decode: (solution) => encoded.decode(restore(solution)) };
}

/** CPU and memory are those of the process that solved. */
function costFields(
  encoded: Timed<unknown>,
  solved: Timed<Effort>,
  own: { readonly baselineMb: number | undefined; readonly peakMb: number | undefined },
): Partial<Outcome> {
  const external = solved.value.process;
  const solveMs = rounded(external?.wallMs ?? solved.wallMs)!;
  return {
    solve_ms: solveMs,
    total_ms: rounded(rounded(encoded.wallMs)! + solveMs),
    io_ms: external ? rounded(Math.max(0, solved.wallMs - external.wallMs)) : null,
    cpu_ms: rounded(external ? external.cpuMs : encoded.cpuMs + solved.cpuMs),
    peak_rss_mb: rounded(external ? external.peakRssMb : own.peakMb),
    baseline_rss_mb: external ? null : rounded(own.baselineMb),
  };
}

/** A plugin's stray value must not get into the records, where it would break every report. */
function requireCounts(
  solver: string,
  { nodes, conflicts, propagations, rounds, removals, process }: Effort,
): void {
  const bad = Object.entries({ nodes, conflicts, propagations, rounds, ...removals, ...process }).find(
    ([, value]) => value !== undefined && !(Number.isFinite(value) && value >= 0),
  );
  if (bad)
    throw new TypeError(`${solver} returned ${bad[0]}: ${inspect(bad[1])}, which is not a number from 0 up`);
}

function effortFields({ nodes, conflicts, propagations, rounds, removals }: Effort): Partial<Outcome> {
  return {
    nodes: nodes ?? null,
    conflicts: conflicts ?? null,
    propagations: propagations ?? null,
    rounds: rounds ?? 1,
    removals: removals ? sumOf(Object.values(removals), Number) : null,
    removals_by_rule: (removals && formatOptions(removals)) || null,
  };
}

function statusFor(error: unknown): Status {
  if (error instanceof Unsupported) return 'unsupported';
  if (error instanceof WrongAnswer) return 'wrong';
  const refusedAllocation = error instanceof RangeError && /allocation failed/i.test(error.message);
  return error instanceof OutOfMemory || refusedAllocation ? 'memout' : 'error';
}

function rounded(value: number | undefined): number | null {
  return value === undefined ? null : Math.round(value * 1e4) / 1e4;
}
