import type { Preserved } from '../../contracts/encoding.ts';

/** A problem's option that caps its objective, and so turns it into a question of yes or no. */
export function limitOption(help: string, tried: readonly number[]) {
  return { type: 'integer', min: 0, max: 1_000_000_000, default: 0, tried, help } as const;
}

/** An encoding's option that helps to prove an optimum. Other tasks get the plain model unless they ask. */
function shortcut(help: string) {
  return { type: 'boolean', default: false, whenOptimising: true, help } as const;
}

export const SYMMETRY_OPTION = {
  symmetry: shortcut('drop solutions that only rename or mirror another; preserves the optimum'),
};

export const BOUND_OPTIONS = {
  'lower-bound': shortcut('state a value that the objective needs at least; preserves solutions'),
  'upper-bound': shortcut('allow nothing worse than a greedy solution; preserves the optimum'),
};

/** A lower bound only states what every solution obeys. The other shortcuts drop solutions. */
export function preservedUnder(options: {
  readonly symmetry?: boolean;
  readonly 'upper-bound': boolean;
}): Preserved {
  return options.symmetry || options['upper-bound'] ? 'optimum' : 'solutions';
}
