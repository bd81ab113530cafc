import { cp } from './encodings/cp.ts';
import { cpTight } from './encodings/cp-tight.ts';
import { placementDlx } from './encodings/placement-dlx.ts';

export { calendar } from './problem.ts';
export type {
  CalendarCell,
  CalendarDate,
  CalendarPiece,
  CalendarPuzzle,
  CalendarSolution,
} from './puzzle.ts';

export const calendarEncodings = [placementDlx, cpTight, cp];
