"""Solves encbench's CP models with OR-Tools, one after another, or tries the parameters after --version.

Each job is a line of JSON on stdin. On descriptor 3 it writes one byte when it is ready, and then for
each job the size of the answer in 4 bytes, low byte first, and the answer as JSON.
"""

import json
import os
import random
import sys
import time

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
        self.job, self.indices = job, [variable.Index() for variable in variables[1:]]
        self.seen, self.solutions, self.spurious = set(), [], []

    def on_solution_callback(self):
        self.collect(self.Response())
        if self.has_enough():
            self.StopSearch()

    def collect(self, response):
        values = list(response.solution)
        bits = "0" + "".join(str(values[index]) for index in self.indices)
        decisions = "".join(bits[variable] for variable in self.job["decisions"])
        loop = self.job.get("loop")
        is_spurious = bool(loop) and not is_single_loop(loop, bits)
        if (decisions, is_spurious) in self.seen or self.has_enough():
            return
        self.seen.add((decisions, is_spurious))
        (self.spurious if is_spurious else self.solutions).append(bits)

    def has_enough(self):
        return len(self.solutions) == self.job["limit"]


def model_for(job):
    model = cp_model.CpModel()
    variables = [model.NewBoolVar("") for _ in range(job["variables"])]
    if job["seed"]:
        # CP-SAT's own seed leaves most searches as they are, but the order of the variables breaks its ties.
        random.Random(job["seed"]).shuffle(variables)
    variables.insert(0, None)
    for constraint in job["sums"]:
        add_sum(model, variables, constraint)
    if job.get("loop", {}).get("mode") == "prune":
        add_circuit(model, variables, job["loop"])
    return model, variables


def solver_for(job):
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.cp_model_presolve = job["preprocess"]
    if job["seed"]:
        solver.parameters.random_seed = job["seed"]
    set_parameters(solver.parameters, job["parameters"])
    return solver


def set_parameters(parameters, assignments):
    for assignment in assignments:
        name, _, text = assignment.lstrip("-").partition("=")
        try:
            # The name of a choice, such as FIXED_SEARCH, is an attribute of the parameters.
            value = getattr(parameters, text) if text.isupper() else json.loads(text)
            setattr(parameters, name, value)
        except (AttributeError, TypeError, ValueError):
            sys.exit(f"CP-SAT cannot take {assignment}; write a parameter like linearization_level=2")


def solve(job):
    model, variables = model_for(job)
    solver, collector = solver_for(job), Collector(job, variables)
    enumerates = job["limit"] != 1 or job.get("loop", {}).get("mode") == "check"
    solver.parameters.enumerate_all_solutions = enumerates

    cpu_start, wall_start = time.process_time(), time.perf_counter()
    status = solver.Solve(model, collector if enumerates else None)
    wall, cpu = time.perf_counter() - wall_start, time.process_time() - cpu_start

    if status == cp_model.OPTIMAL and not enumerates:
        collector.collect(solver.ResponseProto())
    if status == cp_model.MODEL_INVALID:
        sys.exit(f"CP-SAT refused the model or its parameters: {solver.ResponseProto().solution_info}")
    return {
        "gaveUp": status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE) and not collector.has_enough(),
        "statistics": solver.ResponseStats(),
        "solutions": collector.solutions,
        "spurious": collector.spurious,
        "nodes": solver.NumBranches(),
        "conflicts": solver.NumConflicts(),
        "propagations": solver.ResponseProto().num_binary_propagations,
        "wallMs": 1000 * wall,
        "cpuMs": 1000 * cpu,
    }


def serve(replies):
    replies.write(b"!")
    replies.flush()
    for line in sys.stdin:
        answer = json.dumps(solve(json.loads(line))).encode()
        replies.write(len(answer).to_bytes(4, "little") + answer)
        replies.flush()


if sys.argv[1:2] == ["--version"]:
    set_parameters(cp_model.CpSolver().parameters, sys.argv[2:])
    print(ortools.__version__)
else:
    serve(os.fdopen(3, "wb"))
