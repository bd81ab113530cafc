import { closeSync, openSync, readSync, statSync } from 'node:fs';

const CHUNK_BYTES = 2 ** 18;

/** Hands over the lines of a file that another program is still writing, or has not yet made. */
export class GrowingFile {
  readonly #path: string;
  readonly #onLine: (text: string) => void;
  #position = 0;
  #unfinished = '';

  constructor(path: string, onLine: (text: string) => void) {
    this.#path = path;
    this.#onLine = onLine;
  }

  get size(): number {
    return statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Reads the lines that have been completed since the last call. */
  catchUp(): void {
    const { size } = this;
    if (size <= this.#position) return;
    const [descriptor, chunk] = [openSync(this.#path, 'r'), Buffer.allocUnsafe(CHUNK_BYTES)];
    try {
      for (let length = -1; length !== 0 && this.#position < size; ) {
        length = readSync(descriptor, chunk, 0, CHUNK_BYTES, this.#position);
        this.#position += length;
        const lines = chunk.toString('latin1', 0, length).split('\n');
        lines[0] = this.#unfinished + lines[0];
        this.#unfinished = lines.pop()!;
        for (const line of lines) this.#onLine(line);
      }
    } finally {
      closeSync(descriptor);
    }
  }

  finish(): void {
    this.catchUp();
    if (this.#unfinished) this.#onLine(this.#unfinished);
  }
}
