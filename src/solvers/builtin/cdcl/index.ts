import { defineSolver } from '../../../contracts/solver.ts';
import { judgeCandidate } from '../../sat/candidates.ts';
import { Engine } from './engine.ts';
import { Enumeration } from './enumeration.ts';
import { Session } from './session.ts';

export const cdcl = defineSolver({
  name: 'cdcl',
  description: 'conflict-driven clause learning, incremental for loop cuts and counting',
  model: 'cnf',
  session: (model) => new Session(model),
  solve(model, search) {
    const engine = new Engine(model);
    const models = new Enumeration(engine, model);
    let rounds = 1;
    for (; models.findNext(); rounds++) {
      const step = judgeCandidate(model, models.candidate, search);
      if (step === 'stop') break;
      if (step === 'block') models.excludeCandidate();
      else for (const cut of step.cuts) engine.addClause(cut);
    }
    const { decisions, conflicts, propagations } = engine;
    return { nodes: decisions, conflicts, propagations, rounds };
  },
});
