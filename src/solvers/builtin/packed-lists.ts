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
