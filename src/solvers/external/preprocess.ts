import type { OptionSpecs } from '../../core/options.ts';

export const preprocessOptions = {
  preprocess: {
    type: 'boolean',
    default: true,
    help: 'let the solver simplify the model first, which may rewrite the encoding',
  },
} as const satisfies OptionSpecs;
