import type { Encoding } from '../contracts/encoding.ts';
import type { Problem } from '../contracts/problem.ts';
import { calendar, calendarEncodings } from './calendar/index.ts';
import { cnf, cnfEncodings } from './cnf/index.ts';
import { cover, coverEncodings } from './cover/index.ts';
import { slitherlink, slitherlinkEncodings } from './slitherlink/index.ts';
import { squaro, squaroEncodings } from './squaro/index.ts';

export const builtinProblems: readonly Problem[] = [slitherlink, calendar, squaro, cnf, cover];

/** For each problem, the best default comes first. */
export const builtinEncodings: readonly Encoding[] = [
  ...slitherlinkEncodings,
  ...calendarEncodings,
  ...squaroEncodings,
  ...cnfEncodings,
  ...coverEncodings,
];
