// What a search stops at. ../findings.ts has the same numbers.
export const NOTHING = 0;
export const SOLUTION = 1;
export const SPURIOUS = 2;
