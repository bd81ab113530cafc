import type { Encoding } from '../core/encoding.ts';
import type { Problem } from '../core/problem.ts';
import { slitherlink, slitherlinkEncodings } from './slitherlink/index.ts';

export const builtinProblems: readonly Problem[] = [slitherlink];

/** For each problem, the best default comes first. */
export const builtinEncodings: readonly Encoding[] = [...slitherlinkEncodings];
