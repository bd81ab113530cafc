import { combinations, range } from '../core/lists.ts';
import { CnfBuilder } from '../models/cnf/builder.ts';
import { falsifiedClause } from '../models/cnf/model.ts';
import { cyclesOf } from '../models/single-loop.ts';

/** A formula whose variables are all decisions, except those for which `isAuxiliary` holds. */
export function formula(variables, clauses, isAuxiliary = (_variable) => false) {
  const builder = new CnfBuilder();
  for (let variable = 1; variable <= variables; variable++) {
    if (isAuxiliary(variable)) builder.auxiliary();
    else builder.variable();
  }
  for (const clause of clauses) builder.clause(clause);
  return builder.build();
}

function randomClause(random, variables, size) {
  return range(size).map(() => random.integer(1, variables) * random.pick([1, -1]));
}

export function randomThreeSat(random, variables, clauses) {
  return range(clauses).map(() => randomClause(random, variables, 3));
}

/** Small, with auxiliary and unused variables, repeats, tautologies, and now and then an empty clause. */
export function oddFormula(random) {
  const variables = random.integer(1, 9);
  const clauses = range(random.integer(0, 3 * variables)).map(() =>
    randomClause(random, variables, random.chance(0.005) ? 0 : random.pick([1, 2, 2, 3, 3, 3, 3, 4, 4, 6])),
  );
  const auxiliaryShare = random.pick([0, 0.3, 0.7]);
  return formula(variables, clauses, () => random.chance(auxiliaryShare));
}

/** Every pigeon sits in a hole, and no two in the same. With as many holes as pigeons: n! models. */
export function pigeonhole(pigeons, holes) {
  const sits = (pigeon, hole) => pigeon * holes + hole + 1;
  const seated = range(pigeons).map((pigeon) => range(holes).map((hole) => sits(pigeon, hole)));
  const apart = range(holes).flatMap((hole) =>
    combinations(range(pigeons), 2).map((pair) => pair.map((pigeon) => -sits(pigeon, hole))),
  );
  return formula(pigeons * holes, [...seated, ...apart]);
}

/** A lazy loop on a random graph. Vertices meet 0 or 2 drawn edges, unless their clauses are left out. */
export function loopFormula(random, mode) {
  const vertices = random.integer(4, 7);
  const edges = range(random.integer(5, 9)).map((index) => {
    const [from, to] = random.shuffled(range(vertices));
    return { from, to, literal: (index + 1) * random.pick([1, -1]) };
  });
  const clauses = randomThreeSat(random, edges.length + 2, random.integer(0, 4));
  const mustTouch = random.chance(0.5) ? [[random.pick(edges).literal, random.pick(edges).literal]] : [];
  for (const vertex of range(vertices).filter(() => random.chance(0.9))) {
    const around = edges
      .filter(({ from, to }) => from === vertex || to === vertex)
      .map((edge) => edge.literal);
    for (const three of combinations(around, 3)) clauses.push(three.map((literal) => -literal));
    for (const one of around) clauses.push(around.map((literal) => (literal === one ? -literal : literal)));
  }
  const model = formula(
    edges.length + 2,
    [...clauses, ...mustTouch],
    (variable) => variable > edges.length + 1,
  );
  return { ...model, loop: { vertices, edges, mode, mustTouch, decided: true } };
}

/** The values of the decision variables in each assignment, sorted. */
export function projections(model, assignments) {
  return assignments
    .map((assignment) => model.decisions.map((variable) => assignment[variable]).join(''))
    .sort();
}

/** The distinct solutions and spurious candidates among all assignments, as `projections`. */
export function bruteForce(model) {
  const candidates = range(2 ** model.variables)
    .map((bits) => Uint8Array.from(range(model.variables + 1), (variable) => ((2 * bits) >> variable) & 1))
    .filter((assignment) => !falsifiedClause(model, assignment));
  const isSolution = (assignment) => !model.loop || cyclesOf(model.loop, assignment)?.length === 1;
  const distinctAmong = (assignments) => [...new Set(projections(model, assignments))];
  return {
    solutions: distinctAmong(candidates.filter(isSolution)),
    spurious: distinctAmong(candidates.filter((assignment) => !isSolution(assignment))),
  };
}
