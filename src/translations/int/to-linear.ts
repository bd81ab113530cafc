// Other constraints as linear ones that a Boolean switches on, and clauses.
import { sumOf } from '../../core/lists.ts';
import { IntBuilder } from '../../models/int/builder.ts';
import type { IntConstraint, IntModel, Span, Table } from '../../models/int/model.ts';
import type { Term } from '../../models/objective.ts';
import type { Literal } from '../../models/variables.ts';
import { requireFewPairs } from '../size-limit.ts';

type Box = readonly Span[];

/** Leaves linear constraints, clauses and what `keeps` accepts. The variables keep their numbers. */
export function lowerUnless(model: IntModel, keeps: (constraint: IntConstraint) => boolean): IntModel {
  const stays = (constraint: IntConstraint): boolean =>
    constraint.type === 'linear' || constraint.type === 'clause' || keeps(constraint);
  const lowered = model.constraints.filter((constraint) => !stays(constraint));
  if (lowered.length === 0) return model;
  requireFewPairs(sumOf(lowered.map(boxesOf), ({ length }) => (length * (length - 1)) / 2));
  const int = new IntBuilder(model);
  for (const constraint of lowered) {
    if (constraint.type === 'table') chooseRow(int, constraint);
    const boxes = boxesOf(constraint);
    for (const [index, box] of boxes.entries()) {
      for (const other of boxes.slice(index + 1)) keepApart(int, box, other);
    }
  }
  const { constraints, objective: _, ...variables } = int.build();
  return { ...model, ...variables, constraints: model.constraints.filter(stays).concat(constraints) };
}

/** Values are d apart just if spans of length d that start at them do not overlap. */
function boxesOf(constraint: IntConstraint): readonly Box[] {
  if (constraint.type === 'no-overlap') return constraint.boxes;
  if (constraint.type === 'all-different') return constraint.variables.map((start) => [[start, 1]]);
  if (constraint.type === 'distance') return constraint.variables.map((start) => [[start, constraint.least]]);
  if (constraint.type === 'table') return [];
  throw new TypeError(`an integer model has no constraint of the type "${constraint.type}"`);
}

/** On one axis a Boolean says which comes first (Manne, 1960). On more, each order on each axis has its own. */
function keepApart(int: IntBuilder, a: Box, b: Box): void {
  const precede = ([start, length]: Span, [next]: Span, when = int.boolean({ auxiliary: true })): Literal => {
    int.linear(
      [
        [1, start],
        [-1, next],
      ],
      { max: -length },
      when,
    );
    return when;
  };
  if (a.length === 1) precede(b[0]!, a[0]!, -precede(a[0]!, b[0]!));
  else int.clause(a.flatMap((span, axis) => [precede(span, b[axis]!), precede(b[axis]!, span)]));
}

/** Exactly one row is chosen, and each variable is the sum of its column over the chosen rows. */
function chooseRow(int: IntBuilder, { variables, rows }: Table): void {
  const chosen = rows.map(() => int.boolean({ auxiliary: true }));
  int.linear(
    chosen.map((row) => [1, row]),
    { min: 1, max: 1 },
  );
  for (const [column, variable] of variables.entries()) {
    const values = rows.map((row, index): Term => [row[column]!, chosen[index]!]);
    int.linear([...values, [-1, variable]], { min: 0, max: 0 });
  }
}
