// What ../index.ts calls.
import { Cells } from '../../assembly/cells';
import { PartialAssignment } from '../../assembly/partial-assignment';
import { Backtracker } from './backtracker';
import { Brancher } from './brancher';

export { newLists } from '../../assembly/lists';
export { reserve, wipe } from '../../assembly/memory';
export { newAssignment, requireLoop } from '../../assembly/partial-assignment';

let backtracker = changetype<Backtracker>(0);

export function start(state: PartialAssignment, order: Cells<i32>, decisionCount: i32): void {
  backtracker = new Backtracker(state, new Brancher(state, order, decisionCount));
}

export function next(): i32 {
  return backtracker.next();
}

export function candidate(): Cells<u8> {
  return backtracker.candidate;
}

export function nodes(): f64 {
  return f64(backtracker.nodes);
}

export function conflicts(): f64 {
  return f64(backtracker.conflicts);
}

export function propagations(): f64 {
  return f64(backtracker.propagator.propagations);
}
