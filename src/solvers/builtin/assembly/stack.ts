import { Cells, zeros } from './cells';

/** A list that grows at its end. */
export class Stack<T> {
  cells: Cells<T> = zeros<T>(0);
  size: i32 = 0;
  private capacity: i32 = 0;

  @inline
  @operator('[]')
  get(index: i32): T {
    return this.cells[index];
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    this.cells[index] = value;
  }

  @inline
  push(value: T): void {
    const size = this.size;
    if (size === this.capacity) this.grow();
    this.cells[size] = value;
    this.size = size + 1;
  }

  @inline
  pop(): T {
    return this.cells[--this.size];
  }

  private grow(): void {
    this.capacity = 2 * this.capacity + 64;
    this.cells = this.cells.enlarged(this.size, this.capacity);
  }
}
