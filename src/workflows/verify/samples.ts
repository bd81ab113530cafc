import type { Problem } from '../../contracts/problem.ts';
import { InputError } from '../../core/errors.ts';
import type { Options } from '../../core/options.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import { instanceOf, listed, withParameters } from '../../experiment/instances.ts';
import type { Specimen } from './trial.ts';

/** After this many repeats or refusals in a row, the problem has no more small instances to give. */
const MAX_MISSES = 200;
const MAX_GENERATED_SIZE = 5;

export function specimenOf(problem: Problem, value: unknown, params: Options = {}): Specimen {
  return { ...withParameters(listed(problem, instanceOf(problem, value, 'sample')), params), value };
}

/** Distinct small instances, from the problem's `sample`, or else from its generator. They take `settings` in turn. */
export function* sampleInstances(
  problem: Problem,
  seed: number,
  count: number,
  settings: readonly Options[] = [],
): Generator<Specimen> {
  const seen = new Set<string>();
  for (let draw = 0, misses = 0; seen.size < count && misses < MAX_MISSES; draw++) {
    const value = drawOne(problem, seededRandom('verify', problem.name, seed, draw));
    const instance =
      value === undefined ? undefined : specimenOf(problem, value, settings[draw % settings.length]);
    if (!instance || seen.has(instance.sha256)) {
      misses++;
      continue;
    }
    misses = 0;
    seen.add(instance.sha256);
    yield instance;
  }
}

function drawOne(problem: Problem, random: Random): unknown {
  if (problem.sample) return problem.sample(random);
  if (!problem.generate) {
    throw new InputError(
      `${problem.name} has neither "sample" nor "generate"; give verify some instances as INPUT`,
    );
  }
  try {
    return problem.generate(random.integer(1, MAX_GENERATED_SIZE), random);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
