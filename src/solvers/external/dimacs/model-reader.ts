import type { Assignment } from '../../../models/variables.ts';

const [SPACE, MINUS, ZERO, NINE] = [32, 45, 48, 57];
const [TRUE, FALSE] = [1, 2];
const SHOWN_BYTES = 20;

/** Reads a printed model from pieces of bytes, with no string for a literal: there may be many millions. */
export class ModelReader {
  /** What is wrong with the model, as the end of a sentence. */
  fault: string | undefined;
  /** Whether the closing 0 has come. */
  isClosed = false;
  /** How many variables have a value. */
  assigned = 0;
  /** 0 until a variable is named. */
  readonly #values: Uint8Array;
  readonly #word = Buffer.alloc(SHOWN_BYTES);
  #length = 0;

  constructor(variables: number) {
    this.#values = new Uint8Array(variables + 1);
  }

  /** A word may go on in the next piece. */
  read(bytes: Uint8Array): void {
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index]!;
      if (byte <= SPACE) this.endWord();
      else if (this.#length < SHOWN_BYTES) this.#word[this.#length++] = byte;
    }
  }

  endWord(): void {
    const [word, length] = [this.#word, this.#length];
    this.#length = 0;
    if (length === 0 || this.fault) return;
    const start = word[0] === MINUS ? 1 : 0;
    let variable = 0;
    for (let index = start; index < length; index++) {
      const byte = word[index]!;
      variable = byte >= ZERO && byte <= NINE ? 10 * variable + byte - ZERO : Infinity;
    }
    const value = start === 1 ? FALSE : TRUE;
    const before = this.#values[variable];
    if (this.isClosed) {
      this.fault = 'goes on after its closing 0';
    } else if (before === undefined || (variable === 0 && length > 1) || start === length) {
      this.fault = `holds ${JSON.stringify(word.toString('utf8', 0, length))}, which is no literal of the formula`;
    } else if (variable === 0) {
      this.isClosed = true;
    } else if (before === 0) {
      this.#values[variable] = value;
      this.assigned++;
    } else if (before !== value) {
      this.fault = `holds both ${variable} and -${variable}`;
    }
  }

  /** Ends the reading. MiniSat leaves out the variables above the highest one in a clause, and they are false. */
  assignment(): Assignment {
    const values = this.#values;
    for (let variable = 0; variable < values.length; variable++) values[variable]! &= TRUE;
    return values;
  }
}
