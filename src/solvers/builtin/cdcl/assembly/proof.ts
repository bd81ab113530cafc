import { Cells, zeros } from '../../assembly/cells';
import { output } from '../../assembly/host';
import { Code } from '../../assembly/literal-codes';

const BUFFER_BYTES = 1 << 16;
/** The letters `a` and `d`. */
const ADDITION = 0x61;
const DELETION = 0x64;

/** Writes each clause that is learnt or deleted, in binary DRAT (Wetzler, Heule and Hunt, 2014). */
export class Proof {
  private buffer: Cells<u8>;
  private size: i32 = 0;

  constructor(readonly isWanted: bool) {
    this.buffer = zeros<u8>(isWanted ? BUFFER_BYTES : 0);
  }

  add(literals: Cells<Code>, size: i32): void {
    if (this.isWanted) this.writeStep(ADDITION, literals, size);
  }

  delete(literals: Cells<Code>, size: i32): void {
    if (this.isWanted) this.writeStep(DELETION, literals, size);
  }

  flush(): void {
    output(changetype<usize>(this.buffer), this.size);
    this.size = 0;
  }

  private writeStep(kind: i32, literals: Cells<Code>, size: i32): void {
    this.writeNumber(kind);
    // The format gives the odd numbers to negative literals, and we give them to positive ones.
    for (let index = 0; index < size; index++) this.writeNumber(literals[index] ^ 1);
    this.writeNumber(0);
  }

  /** Seven bits to a byte, the lowest first. The eighth says that more follow. */
  private writeNumber(value: u32): void {
    if (this.size + 5 > BUFFER_BYTES) this.flush();
    for (; value > 0x7f; value >>= 7) this.buffer[this.size++] = u8(value | 0x80);
    this.buffer[this.size++] = u8(value);
  }
}
