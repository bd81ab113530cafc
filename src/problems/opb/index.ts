import { asGiven } from './encoding.ts';

export { opb } from './problem.ts';

export const opbEncodings = [asGiven];
