import { allocateAligned } from './memory';

/** An array that is only an address: it knows no length, and checks no index. */
@unmanaged
export class Cells<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + (usize(index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + (usize(index) << alignof<T>()), value);
  }

  /** The same cells, from this index on. */
  @inline
  from(index: i32): Cells<T> {
    return changetype<Cells<T>>(changetype<usize>(this) + (usize(index) << alignof<T>()));
  }

  /** A copy of the first `length` cells, followed by zeros. */
  enlarged(length: i32, newLength: i32): Cells<T> {
    const copy = zeros<T>(newLength);
    memory.copy(changetype<usize>(copy), changetype<usize>(this), usize(length) << alignof<T>());
    return copy;
  }
}

export function zeros<T>(length: i32): Cells<T> {
  return changetype<Cells<T>>(allocateAligned(u64(u32(length)) << alignof<T>()));
}
