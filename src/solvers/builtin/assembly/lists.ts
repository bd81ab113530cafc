import { Cells, zeros } from './cells';

/** Many lists of whole numbers in one array. List `k` is `values` from `start[k]` up to `start[k + 1]`. */
export class Lists {
  constructor(
    readonly count: i32,
    readonly start: Cells<i32>,
    readonly values: Cells<i32>,
  ) {}

  get total(): i32 {
    return this.start[this.count];
  }

  /** For each value below `count`, the lists that hold it, in order. */
  inverted(count: i32): Lists {
    const start = zeros<i32>(count + 2);
    for (let at = 0; at < this.total; at++) start[this.values[at] + 2] += 1;
    for (let value = 2; value <= count; value++) start[value + 1] += start[value];
    // Each list's start moves to its end as it is filled, which is the start of the next.
    const values = zeros<i32>(this.total);
    for (let list = 0; list < this.count; list++) {
      for (let at = this.start[list]; at < this.start[list + 1]; at++) {
        const next = this.values[at] + 1;
        values[start[next]] = list;
        start[next] += 1;
      }
    }
    return new Lists(count, start, values);
  }
}

/** For the host, which has written the two arrays. */
export function newLists(count: i32, start: Cells<i32>, values: Cells<i32>): Lists {
  return new Lists(count, start, values);
}
