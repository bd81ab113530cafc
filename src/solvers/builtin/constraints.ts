import type { Constraints } from '../../models/cp/model.ts';
import type { Address, Engine } from './engine-host.ts';
import { encodeLiteral } from './literal-codes.ts';
import { type ListExports, packLists, putLists } from './packed-lists.ts';

/** From assembly/partial-assignment.ts. */
export interface ConstraintExports extends ListExports {
  newAssignment(
    variables: number,
    facts: Address,
    weights: Address,
    allowedStart: Address,
    allowed: Address,
  ): Address;
  requireLoop(state: Address, vertices: number, ends: Address, facts: Address, prunes: boolean): void;
}

/** Makes a `PartialAssignment` in the engine. */
export function putConstraints(
  engine: Engine<ConstraintExports>,
  variables: number,
  { sums, loop }: Constraints,
): Address {
  const facts = packLists(sums, (sum) => sum.literals, encodeLiteral);
  const weights = new Float64Array(facts.values.length).fill(1);
  const allowedStart = [0];
  const allowed: number[] = [];
  sums.forEach((sum, index) => {
    if (sum.weights) weights.set(sum.weights, facts.start[index]);
    for (const interval of sum.allowed) allowed.push(interval[0], interval[1]);
    allowedStart.push(allowed.length);
  });
  const state = engine.exports.newAssignment(
    variables,
    putLists(engine, facts),
    engine.putFloats(weights),
    engine.putInts(allowedStart),
    engine.putFloats(allowed),
  );
  if (loop) {
    const ends = packLists(loop.edges, ({ from, to }) => [from, to]);
    const drawnBy = packLists(loop.edges, ({ literal }) => [literal], encodeLiteral);
    const prunes = loop.mode === 'prune';
    engine.exports.requireLoop(
      state,
      loop.vertices,
      putLists(engine, ends),
      putLists(engine, drawnBy),
      prunes,
    );
  }
  return state;
}
