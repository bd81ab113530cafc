import type { RuleBuilder } from '../../../models/cover/builder.ts';
import type { LoopMode } from '../../../models/single-loop.ts';
import { type Assignment, holds, type Literal } from '../../../models/variables.ts';
import { tabulate } from '../../rows.ts';
import { DEGREES, type Grid } from '../grid.ts';
import type { SlitherlinkSolution } from '../puzzle.ts';

// Throughout, `lines` has for each edge the literal that holds when the edge is drawn.

export function requireClues(rules: RuleBuilder, grid: Grid, lines: readonly Literal[]): void {
  for (const { edges, clue } of grid.cells) {
    if (clue !== null)
      rules.exactly(
        edges.map((edge) => lines[edge]!),
        clue,
        'clue',
      );
  }
}

export function requireDegrees(rules: RuleBuilder, grid: Grid, lines: readonly Literal[]): void {
  for (const { edges } of grid.vertices)
    rules.sumIn(
      edges.map((edge) => lines[edge]!),
      DEGREES,
      'degree',
    );
}

/** The lines are one loop, which follows the given edges if there are any. */
export function requireLoop(rules: RuleBuilder, grid: Grid, lines: readonly Literal[], mode: LoopMode): void {
  rules.singleLoop(
    grid.edges.map(({ from, to }, edge) => ({ from, to, literal: lines[edge]! })),
    mode,
  );
  const { givens } = grid.puzzle;
  if (!givens) return;
  for (const [edge, drawn] of [...givens.horizontal, ...givens.vertical].flat().entries()) {
    if (drawn !== null) rules.clause([drawn ? lines[edge]! : -lines[edge]!], 'given');
  }
}

export function readLoop(grid: Grid, lines: readonly Literal[], assignment: Assignment): SlitherlinkSolution {
  const { width, height } = grid.puzzle;
  let edge = 0;
  const nextIsDrawn = (): boolean => holds(assignment, lines[edge++]!);
  return {
    horizontal: tabulate(height + 1, width, nextIsDrawn),
    vertical: tabulate(height, width + 1, nextIsDrawn),
  };
}
