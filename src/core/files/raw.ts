import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { codeOf, InputError, messageOf } from '../errors.ts';

const CHUNK_BYTES = 2 ** 18;

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission to read it is denied',
};

/** What messages call a path. */
export function nameOf(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/** The bytes of a file as stored, or of standard input for `-`. Every chunk but the last is full. */
export function* rawChunks(path: string, shownAs = nameOf(path), size = CHUNK_BYTES): Generator<Buffer> {
  let descriptor = 0;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    for (let isFull = true; isFull; ) {
      const chunk = fill(descriptor, Buffer.allocUnsafe(size));
      isFull = chunk.length === size;
      if (chunk.length > 0) yield chunk;
    }
  } catch (error) {
    throw new InputError(READ_FAILURES[codeOf(error) ?? ''] ?? messageOf(error), { file: shownAs });
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** The SHA-256 of a file's bytes as stored. */
export async function hashFile(path: string, shownAs?: string): Promise<string> {
  const hash = createHash('sha256');
  for (const chunk of rawChunks(path, shownAs)) {
    hash.update(chunk);
    await setImmediate();
  }
  return hash.digest('hex');
}

/** Creates a file, and hands `produce` a way to append to it. */
export async function writingTo<T>(
  path: string,
  produce: (write: (bytes: Uint8Array | string) => void) => Promise<T>,
): Promise<T> {
  const descriptor = openSync(path, 'w');
  try {
    return await produce((bytes) => writeFileSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function fill(descriptor: number, chunk: Buffer): Buffer {
  let filled = 0;
  for (let length = -1; length !== 0 && filled < chunk.length; filled += length) {
    length = readWaiting(descriptor, chunk.subarray(filled));
  }
  return chunk.subarray(0, filled);
}

/** Standard input may be in non-blocking mode, where an empty pipe is an error instead of a wait. */
function readWaiting(descriptor: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, into);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
