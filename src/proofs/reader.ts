// Reads a proof piece by piece, in text or binary. Both are lists of whole numbers, each list ended by 0.
import { closeSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 2 ** 20;
const END = -1;
const [NEWLINE, SPACE, MINUS, ZERO, ADD, COMMENT, DELETE] = [10, 32, 45, 48, 97, 99, 100];

/** The proof does not show what it is meant to. */
export class InvalidProof extends Error {
  override readonly name = 'InvalidProof';
}

export class ProofReader {
  /** A binary proof ends each list with a zero byte, and a text has none. */
  readonly binary: boolean;
  /** How many steps have begun. */
  step = 0;
  readonly #descriptor: number;
  readonly #chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  #position = 0;
  #length = 0;

  constructor(path: string) {
    this.#descriptor = openSync(path, 'r');
    this.#peek();
    this.binary = this.#chunk.subarray(0, this.#length).includes(0);
  }

  /** Moves to the next step, and gives false if there is none. */
  nextStep(): boolean {
    while (!this.binary && this.#skipSpace() === COMMENT) {
      while (this.#peek() !== NEWLINE && this.#peek() !== END) this.#position++;
    }
    if (this.#peek() === END) return false;
    this.step++;
    return true;
  }

  /** Takes the letter that says what a step does. In text, an addition has none. */
  deletes(): boolean {
    const letter = this.binary ? this.#peek() : this.#skipSpace();
    if (this.binary && letter !== ADD && letter !== DELETE)
      throw new InvalidProof('it begins with neither "a" nor "d"');
    if (this.binary || letter === DELETE) this.#position++;
    return letter === DELETE;
  }

  number(): number {
    return this.binary ? this.#binaryNumber() : this.#textNumber();
  }

  /** The numbers up to the next 0. */
  list(): number[] {
    const numbers: number[] = [];
    for (let number = this.number(); number !== 0; number = this.number()) numbers.push(number);
    return numbers;
  }

  /** In text: whether the line goes on. */
  lineGoesOn(): boolean {
    while (this.#peek() <= SPACE && this.#peek() !== NEWLINE && this.#peek() !== END) this.#position++;
    return this.#peek() > SPACE && this.#peek() !== COMMENT;
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  /** Seven bits a byte, the lowest first, of twice the magnitude plus the sign. */
  #binaryNumber(): number {
    for (let code = 0, shift = 0; ; shift += 7) {
      const byte = this.#peek();
      if (byte === END) throw new InvalidProof('it is cut short');
      if (shift === 28 && byte > 15) throw new InvalidProof('a number is too large');
      this.#position++;
      code |= (byte & 127) << shift;
      if (byte < 128) return code & 1 ? 0 - (code >>> 1) : code >>> 1;
    }
  }

  #textNumber(): number {
    const negative = this.#skipSpace() === MINUS;
    if (negative) this.#position++;
    if (this.#peek() <= SPACE) throw new InvalidProof('it is cut short');
    let magnitude = 0;
    for (let byte = this.#peek(); byte > SPACE; byte = this.#peek()) {
      if (byte < ZERO || byte > ZERO + 9)
        throw new InvalidProof(`"${String.fromCharCode(byte)}" is no digit`);
      magnitude = 10 * magnitude + byte - ZERO;
      this.#position++;
    }
    if (magnitude >= 2 ** 31) throw new InvalidProof('a number is too large');
    return negative ? 0 - magnitude : magnitude;
  }

  #skipSpace(): number {
    while (this.#peek() <= SPACE && this.#peek() !== END) this.#position++;
    return this.#peek();
  }

  #peek(): number {
    if (this.#position === this.#length) {
      this.#length = readSync(this.#descriptor, this.#chunk);
      this.#position = 0;
      if (this.#length === 0) return END;
    }
    return this.#chunk[this.#position]!;
  }
}
