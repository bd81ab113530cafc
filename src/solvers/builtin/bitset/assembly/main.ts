// What ../index.ts calls.
import { Cells } from '../../assembly/cells';
import { Lists } from '../../assembly/lists';
import { FewestFirst } from './fewest-first';

export { newLists } from '../../assembly/lists';
export { reserve, wipe } from '../../assembly/memory';

let search = changetype<FewestFirst>(0);

export function start(itemCount: i32, primaryCount: i32, itemsOfRow: Lists): void {
  search = new FewestFirst(itemCount, primaryCount, itemsOfRow);
}

export function next(): i32 {
  return search.next();
}

export function chosenRows(): Cells<i32> {
  return search.chosen;
}

export function nodes(): f64 {
  return f64(search.nodes);
}
