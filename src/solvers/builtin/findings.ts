import type { Search } from '../../contracts/solver.ts';

/** What an engine's search stops at, as in assembly/findings.ts. */
const NOTHING = 0;
const SPURIOUS = 2;

export interface SearchExports {
  /** Searches on to the next solution or spurious candidate. */
  next(): number;
  nodes(): number;
}

/** Runs an engine's search until it ends or is told to stop. `read` gives the candidate that it is at. */
export function reportFindings<Solution>(
  { next }: SearchExports,
  search: Search<Solution>,
  read: () => Solution,
): void {
  for (let finding = next(); finding !== NOTHING; finding = next()) {
    if (finding === SPURIOUS) search.spurious(read);
    else if (search.found(read)) return;
  }
}
