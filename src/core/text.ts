import { closeSync, openSync, readSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { codeOf, InputError, messageOf } from './errors.ts';

/** The most that one input may hold, after unpacking. */
const MAX_INPUT_MB = 256;
const MAX_INPUT_BYTES = MAX_INPUT_MB * 2 ** 20;
const TOO_LARGE = `holds more than the limit of ${MAX_INPUT_MB} MB`;

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission to read it is denied',
  ERR_BUFFER_TOO_LARGE: `${TOO_LARGE} once unpacked`,
  Z_BUF_ERROR: 'the gzip data is cut short',
  Z_DATA_ERROR: 'the gzip data is damaged',
};

/** Reads a user's file, or standard input for `-`: unpacked, decoded, and with `\n` line ends. */
export function readText(path: string, shownAs: string = path === '-' ? 'stdin' : path): string {
  try {
    const bytes = readBounded(path);
    const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return decodeText(isGzip ? gunzipSync(bytes, { maxOutputLength: MAX_INPUT_BYTES }) : bytes);
  } catch (error) {
    throw new InputError(READ_FAILURES[codeOf(error) ?? ''] ?? messageOf(error), { file: shownAs });
  }
}

/** Reads in pieces, because a pipe or a device does not tell its size. */
function readBounded(path: string): Buffer {
  const descriptor = path === '-' ? 0 : openSync(path, 'r');
  try {
    const scratch = Buffer.allocUnsafe(2 ** 20);
    const pieces: Buffer[] = [];
    for (let total = 0; total <= MAX_INPUT_BYTES; ) {
      const length = readWaiting(descriptor, scratch);
      if (length === 0) return Buffer.concat(pieces);
      pieces.push(Buffer.from(scratch.subarray(0, length)));
      total += length;
    }
    throw new Error(TOO_LARGE);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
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

function decodeText(bytes: Buffer): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0')) throw new Error('is not a text file');
  // Joined files have a BOM in the middle, and text pasted from a page has no-break spaces.
  return text.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '').replaceAll('\u00a0', ' ');
}

/** UTF-16 shows in its BOM, or in the zero half of the first ASCII character. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
