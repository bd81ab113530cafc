import type { OptionSpec } from '../core/options.ts';
import { type Assignment, holds, type Literal } from './variables.ts';

export const loopOption = {
  type: 'choice',
  values: ['check', 'prune'],
  default: 'prune',
  help: 'test for one loop on complete candidates only, or reject a loop that closes too early',
} as const satisfies OptionSpec;

export type LoopMode = (typeof loopOption.values)[number];

/** An edge between two different vertices, numbered from 0. It is drawn when its literal holds. */
export interface LoopEdge {
  readonly from: number;
  readonly to: number;
  readonly literal: Literal;
}

/** The drawn edges form exactly one cycle. The empty drawing is not a cycle. */
export interface SingleLoop {
  readonly vertices: number;
  readonly edges: readonly LoopEdge[];
  readonly mode: LoopMode;
}

/** The cycles of a drawing, or nothing if some vertex meets neither 0 nor 2 drawn edges. */
export function cyclesOf(loop: SingleLoop, assignment: Assignment): LoopEdge[][] | undefined {
  const drawn: LoopEdge[] = [];
  const degree = new Uint8Array(loop.vertices);
  /** For each vertex, the exclusive or of its edges' places in `drawn`. With one of two, it gives the other. */
  const bothEdges = new Int32Array(loop.vertices);
  for (let place = 0; place < loop.edges.length; place++) {
    const edge = loop.edges[place]!;
    if (!holds(assignment, edge.literal)) continue;
    if (degree[edge.from]!++ === 2 || degree[edge.to]!++ === 2) return undefined;
    bothEdges[edge.from]! ^= drawn.length;
    bothEdges[edge.to]! ^= drawn.length;
    drawn.push(edge);
  }
  if (degree.includes(1)) return undefined;

  const walked = new Uint8Array(drawn.length);
  const cycles: LoopEdge[][] = [];
  for (let start = 0; start < drawn.length; start++) {
    if (walked[start]) continue;
    const cycle: LoopEdge[] = [];
    for (let index = start, vertex = drawn[start]!.from; !walked[index]; ) {
      const edge = drawn[index]!;
      walked[index] = 1;
      cycle.push(edge);
      vertex = edge.from === vertex ? edge.to : edge.from;
      index ^= bothEdges[vertex]!;
    }
    cycles.push(cycle);
  }
  return cycles;
}

export function isSingleLoop(loop: SingleLoop, assignment: Assignment): boolean {
  return cyclesOf(loop, assignment)?.length === 1;
}
