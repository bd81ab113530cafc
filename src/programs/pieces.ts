import { closeSync, openSync, readSync } from 'node:fs';

const PIECE_BYTES = 2 ** 18;

/** A file's bytes from `start` on. Each piece is valid until the next is asked for. */
export function* piecesOf(path: string, start = 0): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(PIECE_BYTES);
    for (let position = start; ; ) {
      const length = readSync(file, buffer, 0, PIECE_BYTES, position);
      if (length === 0) return;
      position += length;
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}
