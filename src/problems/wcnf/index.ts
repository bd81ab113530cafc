import { asGiven } from './encoding.ts';

export { wcnf } from './problem.ts';

export const wcnfEncodings = [asGiven];
