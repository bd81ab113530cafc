import type { Problem } from '../../contracts/problem.ts';
import { InputError } from '../../core/errors.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import { type Instance, instanceOf } from '../../experiment/instances.ts';

/** After this many repeats or refusals in a row, the problem has no more small instances to give. */
const MAX_MISSES = 200;
const MAX_GENERATED_SIZE = 5;

/** Distinct small instances, from the problem's `sample`, or else from its generator. */
export function* sampleInstances(problem: Problem, seed: number, count: number): Generator<Instance> {
  const seen = new Set<string>();
  for (let draw = 0, misses = 0; seen.size < count && misses < MAX_MISSES; draw++) {
    const value = drawOne(problem, seededRandom('verify', problem.name, seed, draw));
    const instance = value === undefined ? undefined : instanceOf(problem, value, `sample ${seen.size + 1}`);
    if (!instance || seen.has(instance.text)) {
      misses++;
      continue;
    }
    misses = 0;
    seen.add(instance.text);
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
