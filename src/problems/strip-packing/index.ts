import { coordinates } from './encoding.ts';

export { stripPacking } from './problem.ts';

export const stripPackingEncodings = [coordinates];
