import { startTimes } from './encoding.ts';

export { jobshop } from './problem.ts';

export const jobshopEncodings = [startTimes];
