"""Solves an encbench CP model with OR-Tools: cp_sat_bridge.py JOB.json ANSWER.json, or --version."""

import json
import sys

import ortools
from ortools.sat.python import cp_model


def literal_of(variables, literal):
    return variables[literal] if literal > 0 else variables[-literal].Not()


def add_sum(model, variables, constraint):
    literals = [literal_of(variables, literal) for literal in constraint["literals"]]
    weights, allowed = constraint.get("weights"), constraint["allowed"]
    if not allowed:
        model.AddBoolOr([])
    elif not weights and allowed == [[1, len(literals)]]:
        model.AddBoolOr(literals)
    elif not weights and allowed == [[1, 1]]:
        model.AddExactlyOne(literals)
    elif not weights and allowed == [[0, 1]]:
        model.AddAtMostOne(literals)
    elif literals:
        total = cp_model.LinearExpr.WeightedSum(literals, weights or [1] * len(literals))
        model.AddLinearExpressionInDomain(total, cp_model.Domain.FromIntervals(allowed))


def add_circuit(model, variables, loop):
    """A circuit is directed and visits every vertex, except those that take an arc to themselves."""
    arcs = [(vertex, vertex, model.NewBoolVar("")) for vertex in range(loop["vertices"])]
    drawn = [literal_of(variables, edge["literal"]) for edge in loop["edges"]]
    for edge, is_drawn in zip(loop["edges"], drawn):
        forward, backward = model.NewBoolVar(""), model.NewBoolVar("")
        model.AddExactlyOne([forward, backward, is_drawn.Not()])
        arcs += [(edge["from"], edge["to"], forward), (edge["to"], edge["from"], backward)]
    model.AddBoolOr(drawn)
    if drawn:
        model.AddCircuit(arcs)


def is_single_loop(loop, bits):
    neighbours = {}
    for edge in loop["edges"]:
        if (bits[abs(edge["literal"])] == "1") == (edge["literal"] > 0):
            neighbours.setdefault(edge["from"], []).append(edge["to"])
            neighbours.setdefault(edge["to"], []).append(edge["from"])
    if not neighbours or any(len(ends) != 2 for ends in neighbours.values()):
        return False
    frontier = [next(iter(neighbours))]
    while frontier:
        frontier += neighbours.pop(frontier.pop(), [])
    return not neighbours


class Collector(cp_model.CpSolverSolutionCallback):
    """Keeps one assignment for each pattern of the decision variables."""

    def __init__(self, job, variables):
        super().__init__()
        self.job, self.variables = job, variables
        self.seen, self.solutions, self.spurious = set(), [], []

    def on_solution_callback(self):
        bits = "0" + "".join(str(int(self.Value(variable))) for variable in self.variables[1:])
        decisions = "".join(bits[variable] for variable in self.job["decisions"])
        loop = self.job.get("loop")
        is_spurious = bool(loop) and not is_single_loop(loop, bits)
        if (decisions, is_spurious) in self.seen or self.has_enough():
            return
        self.seen.add((decisions, is_spurious))
        (self.spurious if is_spurious else self.solutions).append(bits)
        if self.has_enough():
            self.StopSearch()

    def has_enough(self):
        return len(self.solutions) == self.job["limit"]


def solve(job):
    model = cp_model.CpModel()
    variables = [None] + [model.NewBoolVar("") for _ in range(job["variables"])]
    for constraint in job["sums"]:
        add_sum(model, variables, constraint)
    loop_mode = job.get("loop", {}).get("mode")
    if loop_mode == "prune":
        add_circuit(model, variables, job["loop"])

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.cp_model_presolve = job["preprocess"]
    solver.parameters.enumerate_all_solutions = job["limit"] != 1 or loop_mode == "check"
    collector = Collector(job, variables)
    status = solver.Solve(model, collector)
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE) and not collector.has_enough():
        sys.exit(f"CP-SAT stopped with the status {solver.StatusName(status)}")
    return {
        "solutions": collector.solutions,
        "spurious": collector.spurious,
        "nodes": solver.NumBranches(),
        "conflicts": solver.NumConflicts(),
        "propagations": solver.ResponseProto().num_binary_propagations,
    }


if sys.argv[1] == "--version":
    print(ortools.__version__)
else:
    with open(sys.argv[1]) as job_file:
        answer = solve(json.load(job_file))
    with open(sys.argv[2], "w") as answer_file:
        json.dump(answer, answer_file)
