import { clausesOf } from '../models/cnf/model.ts';
import { CpBuilder } from '../models/cp/builder.ts';

/** Plain splitting, which shares nothing with the built-in solvers. */
function satisfiable(clauses) {
  if (clauses.length === 0) return true;
  const shortest = clauses.reduce((a, b) => (b.length < a.length ? b : a));
  return shortest.some((literal) => satisfiable(given(clauses, literal)));
}

function given(clauses, literal) {
  return clauses
    .filter((clause) => !clause.includes(literal))
    .map((clause) => clause.filter((other) => other !== -literal));
}

/** The assignments to variables 1 to n, as bit patterns, that extend to a model. */
export function projectedModels(model, n) {
  const clauses = [...clausesOf(model)];
  return patternsWhere(n, (isTrue) => {
    let rest = clauses;
    for (let variable = 1; variable <= n; variable++)
      rest = given(rest, isTrue(variable) ? variable : -variable);
    return satisfiable(rest);
  });
}

export function patternsWhere(n, accepts) {
  const patterns = Array.from({ length: 2 ** n }, (_, pattern) => pattern);
  return patterns.filter((pattern) =>
    accepts((literal) => Boolean((pattern >> (Math.abs(literal) - 1)) & 1) === literal > 0),
  );
}

/** One free decision, so two solutions, and a loop whose edges that decision does not fix. */
export function triangleOfAuxiliaries(mode) {
  const cp = new CpBuilder();
  cp.variable();
  cp.singleLoop(
    [0, 1, 2].map((from) => ({ from, to: (from + 1) % 3, literal: cp.auxiliary() })),
    mode,
  );
  return cp.build();
}
