import { defineEncoding } from '../../contracts/encoding.ts';
import { cover } from './problem.ts';

const asGiven = defineEncoding({
  problem: cover,
  name: 'as-given',
  description: 'the items and rows of the file',
  model: 'cover',
  encode: (model) => ({ model, decode: (chosen) => Array.from(chosen) }),
});

export { cover };
export const coverEncodings = [asGiven];
