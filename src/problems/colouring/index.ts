import { vertexColours } from './encoding.ts';

export { colouring } from './problem.ts';

export const colouringEncodings = [vertexColours];
