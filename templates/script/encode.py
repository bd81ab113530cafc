"""Prints a formula in DIMACS: can n + 1 pigeons sit in n holes, with no two in one hole?

Usage: python3 encode.py N pairwise|sequential
"""
import sys
from itertools import combinations, count

holes, amo = int(sys.argv[1]), sys.argv[2]
new_variable = count(1).__next__
clauses = []


def pairwise(literals):
    """At most one literal is true: of any two, one is false."""
    clauses.extend([-a, -b] for a, b in combinations(literals, 2))


def sequential(literals):
    """At most one literal is true: a helper after each says that one so far is."""
    helpers = [new_variable() for _ in literals[1:]]
    for literal, helper, following in zip(literals, helpers, literals[1:]):
        clauses.extend([[-literal, helper], [-helper, -following]])
    clauses.extend([-a, b] for a, b in zip(helpers, helpers[1:]))


sits = [[new_variable() for _ in range(holes)] for _ in range(holes + 1)]
clauses.extend(sits)  # Each pigeon sits somewhere.
for pigeons in zip(*sits):
    {"pairwise": pairwise, "sequential": sequential}[amo](pigeons)

print("p cnf", new_variable() - 1, len(clauses))
for clause in clauses:
    print(*clause, 0)
