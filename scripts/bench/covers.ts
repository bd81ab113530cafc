import type { CoverModel } from '../../dist/models/cover/model.js';
import { placementDlx } from '../../dist/problems/calendar/encodings/placement-dlx.js';
import { langford, pentominoes, queens } from '../../src/testing/classic-covers.ts';

interface CoverWork {
  readonly title: string;
  /** The published number of solutions, over all models. */
  readonly solutions: number;
  /** How many times as fast as the peer `bitset` should be. */
  readonly bitsetTarget: number;
  models(): CoverModel[];
  /** Smaller work of the same kind, which every solver does first so that its code is compiled. */
  warmUp(): CoverModel[];
}

export const COVERS: Readonly<Record<string, CoverWork>> = {
  pentomino: {
    title: 'pentominoes 6x10',
    solutions: 9356,
    bitsetTarget: 5,
    models: () => [pentominoes(6, 10)],
    warmUp: () => [pentominoes(3, 20)],
  },
  calendar: {
    title: 'the 366 dates',
    solutions: 24_405,
    bitsetTarget: 5,
    models: () => dates('all'),
    warmUp: () => dates('february'),
  },
  queens: {
    title: '13 queens',
    solutions: 73_712,
    bitsetTarget: 2,
    models: () => [queens(13)],
    warmUp: () => [queens(11), queens(12)],
  },
  langford: {
    title: 'Langford 12',
    solutions: 216_288,
    bitsetTarget: 2,
    models: () => [langford(12)],
    warmUp: () => [langford(8), langford(11)],
  },
};

function dates(input: string): CoverModel[] {
  return placementDlx.problem
    .parse(input)
    .map(({ instance }) => placementDlx.encode(instance, { flip: true }).model);
}

export const PEER = 'dancing-links';

/** What one process reports after it has counted. */
export interface Count {
  readonly cpuMs: number;
  readonly solutions: number;
  /** Equal for equal sets of solutions, in whatever order they and their options came. */
  readonly checksum: number;
}
