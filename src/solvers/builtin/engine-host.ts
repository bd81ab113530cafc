import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { OutOfMemory } from '../../core/errors.ts';
import { packageFile } from '../../core/package.ts';

/** A place in an engine's memory. WebAssembly hands it over as a signed number. */
export type Address = number;

/**
 * An engine is used again if its memory is no larger than this, since a new one costs more than a small
 * run. Memory never shrinks, so keeping a larger one would weigh on the figures of later runs.
 */
const MAX_KEPT_BYTES = 8 * 2 ** 20;

/** What every engine exports, from assembly/memory.ts. */
interface MemoryExports {
  readonly memory: WebAssembly.Memory;
  reserve(bytes: number): Address;
  wipe(): void;
}

/** One running copy of a solver's AssemblyScript part, with a memory of its own. */
export class Engine<Exports> {
  readonly exports: Exports & MemoryExports;
  /** Gets what the engine writes. The bytes are valid only during the call. */
  onOutput: ((bytes: Uint8Array) => void) | undefined;

  constructor(name: string, code: WebAssembly.Module) {
    const host = {
      outOfMemory(): never {
        throw new OutOfMemory(`${name} could not get more memory; it can use at most 4 GB`);
      },
      output: (address: Address, length: number) => this.onOutput?.(this.bytes(address, length)),
    };
    this.exports = new WebAssembly.Instance(code, { host }).exports as unknown as Exports & MemoryExports;
  }

  /** Like `ints` and `floats`, a view that is valid until the engine is next called. */
  bytes(address: Address, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, length);
  }

  ints(address: Address, length: number): Int32Array {
    return new Int32Array(this.exports.memory.buffer, address >>> 0, length);
  }

  floats(address: Address, length: number): Float64Array {
    return new Float64Array(this.exports.memory.buffer, address >>> 0, length);
  }

  putInts(values: ArrayLike<number>): Address {
    const address = this.exports.reserve(values.length * Int32Array.BYTES_PER_ELEMENT);
    this.ints(address, values.length).set(values);
    return address;
  }

  putFloats(values: ArrayLike<number>): Address {
    const address = this.exports.reserve(values.length * Float64Array.BYTES_PER_ELEMENT);
    this.floats(address, values.length).set(values);
    return address;
  }
}

/** Lends out the engines of one solver. Each borrower has an engine to itself. */
export class EngineHost<Exports> {
  readonly #name: string;
  #code: WebAssembly.Module | undefined;
  #spare: Engine<Exports> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  /** Makes an engine ready, so that no run's time includes compiling it. */
  readonly load = (): void => {
    this.#spare ??= this.borrow();
  };

  borrow(): Engine<Exports> {
    this.#code ??= compileFully(readFileSync(packageFile(`dist/solvers/${this.#name}.wasm`)));
    const engine = this.#spare ?? new Engine<Exports>(this.#name, this.#code);
    this.#spare = undefined;
    return engine;
  }

  giveBack(engine: Engine<Exports>): void {
    if (engine.exports.memory.buffer.byteLength > MAX_KEPT_BYTES) return;
    engine.exports.wipe();
    engine.onOutput = undefined;
    this.#spare = engine;
  }

  using<Result>(work: (engine: Engine<Exports>) => Result): Result {
    const engine = this.borrow();
    try {
      return work(engine);
    } finally {
      this.giveBack(engine);
    }
  }
}

/**
 * Left alone, V8 starts with unoptimised code and replaces it only between calls. A search is one long
 * call, so its speed would depend on what the process had run before.
 */
function compileFully(binary: BufferSource): WebAssembly.Module {
  const shortcuts = ['liftoff', 'wasm-lazy-compilation'];
  for (const flag of shortcuts) setFlagsFromString(`--no-${flag}`);
  try {
    return new WebAssembly.Module(binary);
  } finally {
    for (const flag of shortcuts) setFlagsFromString(`--${flag}`);
  }
}
