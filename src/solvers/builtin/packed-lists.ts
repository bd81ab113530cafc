import type { Address, Engine } from './engine-host.ts';

/** Many lists of whole numbers in one array. List `k` is `values` from `start[k]` up to `start[k + 1]`. */
export interface PackedLists {
  readonly start: Int32Array;
  readonly values: Int32Array;
}

/** A list for each owner, whose members pass through `convert`. */
export function packLists<Owner>(
  owners: readonly Owner[],
  listOf: (owner: Owner) => readonly number[],
  convert: (member: number) => number = (member) => member,
): PackedLists {
  const lists = owners.map(listOf);
  const start = new Int32Array(lists.length + 1);
  for (let list = 0; list < lists.length; list++) start[list + 1] = start[list]! + lists[list]!.length;
  const values = new Int32Array(start[lists.length]!);
  for (let list = 0, at = 0; list < lists.length; list++) {
    const members = lists[list]!;
    for (let index = 0; index < members.length; index++) values[at++] = convert(members[index]!);
  }
  return { start, values };
}

/** From assembly/lists.ts. */
export interface ListExports {
  newLists(count: number, start: Address, values: Address): Address;
}

export function putLists(engine: Engine<ListExports>, { start, values }: PackedLists): Address {
  return engine.exports.newLists(start.length - 1, engine.putInts(start), engine.putInts(values));
}

/** For each value below `count`, the lists that hold it, in order. */
export function invertLists(count: number, lists: PackedLists): PackedLists {
  const start = new Int32Array(count + 1);
  const total = lists.start.at(-1)!;
  for (let at = 0; at < total; at++) start[lists.values[at]! + 1]!++;
  for (let value = 0; value < count; value++) start[value + 1]! += start[value]!;
  const values = new Int32Array(total);
  const next = start.slice();
  for (let list = 0; list + 1 < lists.start.length; list++) {
    for (let at = lists.start[list]!; at < lists.start[list + 1]!; at++) {
      values[next[lists.values[at]!]!++] = list;
    }
  }
  return { start, values };
}

export function lengthsOf({ start }: PackedLists): Int32Array {
  return start.subarray(1).map((end, list) => end - start[list]!);
}
