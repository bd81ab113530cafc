import { once } from 'node:events';
import { mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { execa } from 'execa';
import type { ProcessUsage } from '../contracts/solver.ts';
import { OutOfMemory } from '../core/errors.ts';
import { stopwatchFor } from './stopwatch.ts';

const KEPT_OUTPUT_BYTES = 4 * 2 ** 20;
/** How long to wait for the pipes to close, which a child that the solver left behind may hold open. */
const PIPE_GRACE_MS = 200;

export interface Exit {
  /** 128 + n after signal n, as a shell reports it. */
  readonly code: number;
  /** Only the end of a flood of output is kept. */
  readonly stdout: string;
  readonly stderr: string;
  /** Throws if the program was killed together with its stopwatch. */
  usage(): ProcessUsage;
}

export interface LaunchSettings {
  /** A scratch folder, which must live until `usage` has been called. */
  readonly folder: string;
  readonly cwd?: string | undefined;
  /** Room in `stdout` for a long answer. */
  readonly answerBytes?: number;
}

/** Runs a program to its end. Limits are the runner's job: it kills the whole process tree. */
export async function launch(command: readonly string[], settings: LaunchSettings): Promise<Exit> {
  const stopwatch = stopwatchFor(command, settings.folder);
  const [program, ...args] = stopwatch.command;
  const child = execa(program!, args, { reject: false, buffer: false, stdin: 'ignore', cwd: settings.cwd });
  const started = performance.now();
  if (child.pid === undefined) throw new Error((await child).shortMessage);
  const stdout = keepEnd(child.stdout, KEPT_OUTPUT_BYTES + (settings.answerBytes ?? 0));
  const stderr = keepEnd(child.stderr, KEPT_OUTPUT_BYTES);

  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  const outsideMs = performance.now() - started;
  await Promise.race([child, delay(PIPE_GRACE_MS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  return {
    code: code ?? 128 + constants.signals[signal],
    stdout: stdout(),
    stderr: stderr(),
    usage: () => stopwatch.read(outsideMs),
  };
}

function keepEnd(stream: Readable, bytes: number): () => string {
  const chunks: Buffer[] = [];
  let kept = 0;
  stream.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    kept += chunk.length;
    while (kept - chunks[0]!.length >= bytes) kept -= chunks.shift()!.length;
  });
  return () => Buffer.concat(chunks).toString();
}

/** The error for a program that ended without an answer, with the last thing that it said. */
export function failureOf(name: string, exit: Exit, complaint: string): Error {
  const signal = Object.entries(constants.signals).find(([, number]) => number === exit.code - 128)?.[0];
  const said = (signal ? exit.stdout : exit.stderr.trim() || exit.stdout).trim().split('\n').at(-1)!;
  const lastWords = said.replace(/[\p{Cc}\ufffd]/gu, ' ').slice(0, 160);
  const ending = signal ? `was killed by ${signal}` : `exited with code ${exit.code}`;
  const message = `${name} ${ending} ${complaint}${lastWords && `; its last line: ${lastWords}`}`;
  const starved = /bad_alloc|out of memory|MemoryError/i.test(exit.stderr + lastWords);
  return starved ? new OutOfMemory(message) : new Error(message);
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'encbench-'));
  try {
    return await work(folder);
  } catch (error) {
    // A solver that could not write its answer is not to blame.
    if (statfsSync(folder).bavail > 0) throw error;
    throw Object.assign(new Error('no space left for temporary files'), { code: 'ENOSPC' });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
