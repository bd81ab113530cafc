import { Unsupported } from '../../../core/errors.ts';
import { defineSolver } from '../../../core/solver.ts';
import { NO_COLOUR } from '../../../models/cover/model.ts';
import { FewestFirst, liveWords } from './fewest-first.ts';
import { matrixOf } from './matrix.ts';

const MAX_TABLE_MB = 256;

export const bitset = defineSolver({
  name: 'bitset',
  description: 'exact cover on bit sets: the quickest way to count, but without colours or side rules',
  model: 'cover',
  solve(model, search) {
    if (model.rules) refuse('side rules');
    if (model.options.some(({ colours }) => colours?.some((colour) => colour !== NO_COLOUR)))
      refuse('colours');
    const matrix = matrixOf(model);
    if (liveWords(matrix) * Int32Array.BYTES_PER_ELEMENT > MAX_TABLE_MB * 2 ** 20) {
      refuse(`a model whose bit sets would fill more than ${MAX_TABLE_MB} MB`);
    }
    return new FewestFirst(matrix).run(search);
  },
});

function refuse(what: string): never {
  throw new Unsupported(`bitset cannot take ${what}; use dlx`);
}
