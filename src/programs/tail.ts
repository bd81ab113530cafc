const KEPT_BYTES = 4 * 2 ** 20;

/** The end of a program's output, which may be a flood. */
export class Tail {
  readonly #chunks: Buffer[] = [];
  readonly #room: number;
  #size = 0;

  constructor(extraBytes = 0) {
    this.#room = KEPT_BYTES + extraBytes;
  }

  readonly add = (chunk: Buffer): void => {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    while (this.#size - this.#chunks[0]!.length >= this.#room) this.#size -= this.#chunks.shift()!.length;
  };

  text(): string {
    return Buffer.concat(this.#chunks).toString();
  }
}
