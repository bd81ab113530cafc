import { mean } from 'simple-statistics';
import { type Attempt, type Attempts, type Entrant, solved } from './attempts.ts';
import { factsOf } from './metrics.ts';
import { bestKnownOf, gapOf } from './quality.ts';
import { ratioOf, readingOf, yardstickOf } from './readings.ts';
import type { Design } from './stages.ts';
import { isPresent } from './statistics.ts';

/** Of two contenders on one instance, how much worse the first did. */
type Criterion = (a: Entrant, b: Entrant, position: number) => number;

/**
 * Best first, with whoever gave a wrong answer last. Two contenders are compared on the instances that both
 * ran, so one that was dropped early gains nothing from having missed the hard ones.
 */
export function rank(design: Design, field: readonly Entrant[], positions: readonly number[]): Entrant[] {
  const criteria = criteriaOf(design, field);
  const idle = ({ attempts }: Entrant): number => Number(!attempts.some(Boolean));
  return field.toSorted((a, b) => {
    const shared = positions.filter((position) => a.attempts[position] && b.attempts[position]);
    return criteria.reduce(
      (order, criterion) => order || shared.reduce((sum, position) => sum + criterion(a, b, position), 0),
      Number(b.trusted) - Number(a.trusted) || idle(a) - idle(b),
    );
  });
}

/** The config's metric decides, and PAR-2 where that is a time or a tie. */
function criteriaOf(design: Design, field: readonly Entrant[]): Criterion[] {
  const { metric, limits } = design.config;
  const yardstick = yardstickOf(design.config, metric);
  const by =
    (loss: (entrant: Entrant, position: number) => number): Criterion =>
    (a, b, position) =>
      loss(a, position) - loss(b, position);
  const byTime = [
    by(({ attempts }, at) => penalised(attempts[at]!, limits.timeout_ms)),
    // With nothing solved, running out of time is better than failing.
    by(({ attempts }, at) => Number(attempts[at]!.status !== 'timeout')),
  ];
  if (factsOf(metric).unsolved === 'limit') return byTime;
  if (metric === 'objective') {
    const best = bestKnownOf(design, field);
    return [by(({ attempts }, at) => gapOf(attempts[at]!, best[at]!) ?? 0), ...byTime];
  }
  return [
    by(({ attempts }, at) => Number(readingOf(attempts[at], yardstick) === null)),
    (a, b, at) =>
      ratioOf(a.attempts[at]!, b.attempts[at]!, yardstick, design.instances[at]!.sense)?.value ?? 0,
    ...byTime,
  ];
}

function penalised(attempt: Attempt, limitMs: number): number {
  return solved(attempt) ? attempt.time_ms : 2 * limitMs;
}

/** The mean time, with twice the limit for whatever is not solved. */
export function par2Of(attempts: Attempts, limitMs: number): number | null {
  const times = attempts.filter(isPresent).map((attempt) => penalised(attempt, limitMs));
  return times.length > 0 ? mean(times) : null;
}
