// The first stages of a run: from an instance's reference to its model, or to its formula in a file.
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Encoded, EncodedFile, Encoding } from '../contracts/encoding.ts';
import { type InstanceReference, parseSource, wholeFileOf } from '../contracts/instance.ts';
import { InputError, Unsupported } from '../core/errors.ts';
import type { FormulaFile } from '../models/cnf/formula-file.ts';
import { prepareFormulaFile, requireUnbroken } from '../models/cnf/formula-file.ts';
import type { Model, ModelKind, ModelSolution } from '../models/model.ts';
import type { Running } from './running.ts';
import { roundedMs, startClock, type TimeTaken } from './timed.ts';

/** What the encoder gave. Without `decode`, solutions stay assignments of the formula. */
export interface EncoderOutput {
  readonly model: Model | FormulaFile;
  readonly decode?: ((solution: ModelSolution) => unknown) | undefined;
  readonly cost: TimeTaken;
}

/** Whether the formula comes as a file that needs no code of ours to decode, so that runs can share it. */
export function givesSharedFile(encoding: Encoding, { source }: InstanceReference): boolean {
  const isOnlyInFile = source.text === undefined && source.position === undefined;
  return encoding.declaration !== undefined || (encoding.verbatim === true && isOnlyInFile);
}

/** What the encoder is called with. */
export async function readStage({ contender: { encoding }, job, problem }: Running): Promise<unknown> {
  if (givesSharedFile(encoding, job.instance)) return job.instance;
  const instance = await parseSource(problem, job.instance.source);
  const refusal = problem.refuses?.(instance, job.task);
  if (refusal) throw new Unsupported(refusal);
  return instance;
}

export async function encodeStage(run: Running, instance: unknown): Promise<EncoderOutput> {
  const {
    contender: { encoding },
    job,
  } = run;
  if (job.encoded) {
    const { formula, encodeMs, cpuMs } = job.encoded;
    return { model: formula, cost: { wallMs: encodeMs, cpuMs } };
  }
  const isFile = givesSharedFile(encoding, job.instance);
  if (isFile && encoding.verbatim) {
    return statedInFile(run, { file: wholeFileOf(job.instance.source)! }, { wallMs: 0, cpuMs: 0 });
  }

  const [options, context] = [run.options('encoding'), run.encoderContext()];
  run.enter('encoding', {}, { streaming: isFile });
  const elapsed = startClock();
  const encoded = await encoding.encode(instance, options, context);
  const cost = elapsed();
  if (isInFile(encoded) && encoding.model === 'cnf')
    return statedInFile(run, encoded, encoded.process ?? cost);
  if (isInFile(encoded) || encoded?.model?.kind !== encoding.model || typeof encoded.decode !== 'function') {
    throw new TypeError(
      `${encoding.name}: encode must return { model, decode }, with a built "${encoding.model}" model`,
    );
  }
  return { model: encoded.model, decode: (solution) => encoded.decode(solution), cost };
}

function isInFile(encoded: Encoded<ModelKind, unknown> | EncodedFile): encoded is EncodedFile {
  return typeof (encoded as EncodedFile | undefined)?.file === 'string';
}

async function statedInFile(run: Running, encoded: EncodedFile, cost: TimeTaken): Promise<EncoderOutput> {
  const { file, shownAs = basename(file), decode } = encoded;
  const bytes = statSync(file, { throwIfNoEntry: false })?.size;
  run.enter(
    'preparing',
    { encode_ms: roundedMs(cost.wallMs) },
    { streaming: true, bytes: unpackedAtMost(bytes) },
  );
  const normalised = join(run.job.encodeInto ?? run.scratch(), 'normalised.cnf');
  try {
    const model = await prepareFormulaFile(file, normalised, shownAs);
    if (!run.contender.encoding.verbatim) requireUnbroken(model, shownAs);
    return { model, decode: decode?.bind(encoded) as EncoderOutput['decode'], cost };
  } catch (error) {
    throw error instanceof InputError && encoded.remark ? new Error(error.message + encoded.remark) : error;
  }
}

/** A packed formula is seldom more than this many times its size, and the stage's limit is generous. */
const PACKING_RATIO = 50;

function unpackedAtMost(bytes: number | undefined): number {
  return PACKING_RATIO * (bytes ?? 0);
}
