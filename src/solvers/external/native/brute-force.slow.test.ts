import { test } from 'vitest';
import { range } from '../../../core/lists.ts';
import { expectIntAnswers, NATIVE_SETUPS } from '../../../testing/int-solver-contract.ts';
import { hasSolver } from '../../../testing/programs.ts';

for (const { solver, ...how } of NATIVE_SETUPS) {
  test.runIf(await hasSolver(solver))(`${solver.name} agrees with brute force: ${JSON.stringify(how)}`, () =>
    expectIntAnswers(
      solver,
      range(60).map((index) => index + 10),
      how,
    ),
  );
}
