import { describe, expect, test } from 'vitest';
import { triangleOfAuxiliaries } from '../../testing/clauses.ts';
import { collectingSearch } from '../../testing/search.ts';
import { translate } from '../../translations/translate.ts';
import { cdcl } from '../builtin/cdcl/index.ts';
import { cpSearch } from '../builtin/cp-search/index.ts';
import { dpll } from '../builtin/dpll/index.ts';

describe.each([cdcl, dpll, cpSearch])('$name', (solver) => {
  test.each(['check', 'prune'])(
    'loses no solution to a spurious drawing of auxiliary edges, with loop=%s',
    async (mode) => {
      const search = collectingSearch();
      await solver.solve(translate(triangleOfAuxiliaries(mode), solver.model).model, search, {
        branching: 'moms',
      });
      expect(search.solutions).toHaveLength(2);
    },
  );
});
