/** Many lists of whole numbers in one array. List `k` is `values` from `start[k]` up to `start[k + 1]`. */
export interface PackedLists {
  readonly start: Int32Array;
  readonly values: Int32Array;
}

/** `fill` is called twice, first to measure the lists, and must add the same values both times. */
export function packLists(
  count: number,
  fill: (add: (list: number, value: number) => void) => void,
): PackedLists {
  const start = new Int32Array(count + 1);
  fill((list) => {
    start[list + 1]!++;
  });
  for (let list = 0; list < count; list++) start[list + 1]! += start[list]!;
  const values = new Int32Array(start[count]!);
  const next = start.slice();
  fill((list, value) => {
    values[next[list]!++] = value;
  });
  return { start, values };
}

/**
 * For each value below `count`, the lists that hold it, in order. It does without `packLists`, whose
 * callbacks slow down dpll, which inverts its clauses after every cut.
 */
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
