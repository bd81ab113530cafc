import type { SatSession } from '../../../contracts/sat-session.ts';
import { distinct } from '../../../core/lists.ts';
import type { LoadedEngine } from './loaded-engine.ts';

export function sessionOf(instance: LoadedEngine): SatSession {
  let rounds = 0;
  return {
    add: (clause) => instance.addClause(clause),
    solve(assumptions = []) {
      rounds++;
      return instance.solve(distinct(assumptions)) ? instance.readModel() : undefined;
    },
    close: () => ({ ...instance.close(), rounds }),
  };
}
