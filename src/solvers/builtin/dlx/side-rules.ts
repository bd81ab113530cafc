import { distinct, range } from '../../../core/lists.ts';
import type { SideRules } from '../../../models/cover/model.ts';
import { type ConstraintExports, putConstraints } from '../constraints.ts';
import type { Address, Engine } from '../engine-host.ts';
import { encodeLiteral } from '../literal-codes.ts';
import type { Matrix } from '../matrix.ts';
import { packLists, putLists } from '../packed-lists.ts';

const LOOP_FAMILY = 'loop';

/** From assembly/main.ts. */
export interface SideRuleExports extends ConstraintExports {
  addRules(state: Address, sets: Address, inputs: Address, familyOfSum: Address, loopFamily: number): void;
  /** Gives the counts of removals, a float for each family. */
  addPruning(familyCount: number): Address;
}

/** Adds the rules to a started search. If they prune, it returns the way to read their removals. */
export function putSideRules(
  engine: Engine<SideRuleExports>,
  { rows }: Matrix,
  rules: SideRules,
): (() => Record<string, number>) | undefined {
  const { variables, sums, derived, loop, mode } = rules;
  const families = distinct([...sums.map((sum) => sum.family), ...(loop ? [LOOP_FAMILY] : [])]);
  const indexOf = new Map(families.map((family, index) => [family, index]));
  const xorOf = new Map(derived.map(({ feature, xor }) => [feature, xor]));
  const sets = packLists(rows, (row) => row.sets, encodeLiteral);
  const inputs = packLists(range(variables + 1), (feature) => xorOf.get(feature) ?? [], encodeLiteral);
  engine.exports.addRules(
    putConstraints(engine, variables, rules),
    putLists(engine, sets),
    putLists(engine, inputs),
    engine.putInts(sums.map((sum) => indexOf.get(sum.family)!)),
    families.indexOf(LOOP_FAMILY),
  );
  if (mode !== 'prune') return undefined;
  const removals = engine.exports.addPruning(families.length);
  return () => {
    const counts = engine.floats(removals, families.length);
    return Object.fromEntries(families.map((family, index) => [family, counts[index]!]));
  };
}
