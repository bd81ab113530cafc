// Memory is handed out in one direction, starts as zeros, and is freed all at once after a run.
import { outOfMemory } from './host';

const PAGE_BITS = 16;
/** Just under 4 GB, so that the end of a block is an address too. */
const MAX_PAGES = 65_535;
/** The few objects that `new` makes lie below this address. */
const START: usize = 1 << PAGE_BITS;

let top: usize = START;

/** Aligned for words of 4 bytes. */
export function allocate(bytes: u64): usize {
  const address = top;
  const end = (u64(address) + bytes + 3) & ~3;
  if (end > u64(memory.size()) << PAGE_BITS) growTo(end);
  top = usize(end);
  return address;
}

/** Aligned for any type. */
export function allocateAligned(bytes: u64): usize {
  return (allocate(bytes + 12) + 15) & ~15;
}

/** Pages cost nothing until they are written, so it asks for twice as many if it can. */
function growTo(end: u64): void {
  const needed = (end >> PAGE_BITS) + 1;
  if (needed > u64(MAX_PAGES)) outOfMemory();
  const pages = memory.size();
  const wanted = min(max(i32(needed), 2 * pages), MAX_PAGES);
  if (memory.grow(wanted - pages) < 0 && memory.grow(i32(needed) - pages) < 0) outOfMemory();
}

/** Room for the host to write in. */
export function reserve(bytes: f64): usize {
  return allocateAligned(u64(bytes));
}

export function wipe(): void {
  memory.fill(START, 0, top - START);
  top = START;
  heap.reset();
}
