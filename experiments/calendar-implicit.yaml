# The first question of the study "calendar", on one solver, and with enough dates for a narrow interval.
name: calendar-implicit
problem: calendar
instances:
  - inline: all
contenders:
  - { encoding: [cp, cp-tight], solver: cp-search }
limits: { timeout: 20s }
stop: settled
precision: 3
repetitions: 1
questions:
  - { title: What does leaving the cover implicit cost?, compare: { encoding: [cp, cp-tight] } }
