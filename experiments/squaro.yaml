# The classic tool chain on growing boards: DPLL against CDCL, strong against weak clauses, and 3-SAT.
name: squaro
problem: squaro
instances:
  - generate: { size: [10, 20, 40, 80], count: 6 }
contenders:
  - { encoding: direct-cnf, solver: [dpll, cdcl, minisat], options: { three-sat: [false, true] } }
  # A clause for each forbidden pattern of four corners, where direct-cnf has the shortest clauses.
  - { encoding: cp, solver: [dpll, cdcl, minisat], options: { cardinality: truth-table } }
limits: { timeout: 3s }
warmup: 5 # the shortest runs need several to reach full speed
questions:
  - { title: Does DPLL keep up with CDCL?, compare: { solver: [dpll, cdcl] } }
  - { title: Does DPLL keep up with MiniSat?, compare: { solver: [dpll, minisat] } }
  - { title: What do weak clauses cost?, compare: { encoding: [cp, direct-cnf] } }
  - { title: What does 3-SAT cost?, compare: { three-sat: [true, false] } }
