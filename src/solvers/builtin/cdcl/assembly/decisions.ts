import { Cells, zeros } from '../../assembly/cells';
import { Code } from '../../assembly/literal-codes';
import { Ranking } from './ranking';
import { Trail } from './trail';

/**
 * Chooses decisions and takes them back. The best ranked variable gets the value that it had last
 * (phase saving: Pipatsrisawat and Darwiche, 2007), and at first false.
 */
export class Decisions {
  /** By variable. */
  private phases: Cells<u8> = zeros<u8>(1);
  private lastModel: Cells<u8> = zeros<u8>(1);
  /** The variables up to this one get their value in `lastModel` instead. */
  private guided: i32 = 0;

  constructor(
    private trail: Trail,
    readonly ranking: Ranking,
    private seed: u32,
  ) {}

  grow(variables: i32, capacity: i32): void {
    this.ranking.grow(variables, capacity);
    this.phases = this.phases.enlarged(variables + 1, capacity + 1);
    this.lastModel = this.lastModel.enlarged(variables + 1, capacity + 1);
  }

  /** Takes the next variable. Among those that no conflict has met, the lowest is first unless there is a seed. */
  add(variable: i32): void {
    this.ranking.add(this.seed === 0 ? 0 : chanceOf(this.seed, variable));
  }

  /** Some variable must be unassigned. */
  pick(): Code {
    const variable = this.ranking.best(this.trail.values);
    return 2 * variable + (variable <= this.guided ? this.lastModel : this.phases)[variable];
  }

  /** Makes later searches stay near the model on the trail (Demirović, Chu and Stuckey, 2018). */
  followModel(): void {
    this.trail.copyValues(this.lastModel);
    this.guided = this.trail.variables;
  }

  /** Undoes every level above this one. */
  backtrack(level: i32): void {
    const trail = this.trail;
    if (level >= trail.level) return;
    const kept = trail.levelStarts[level + 1];
    const undone = trail.literals.from(kept);
    const count = trail.size - kept;
    const phases = this.phases;
    for (let index = 0; index < count; index++) phases[undone[index] >> 1] = u8(undone[index] & 1);
    this.ranking.release(undone, count);
    trail.backtrack(level);
  }

  /**
   * Goes back towards level `lowest`, but keeps the decisions that rank ahead of every free variable,
   * since they would only be made again (van der Tak, Ramos and Heule, 2011).
   */
  restart(lowest: i32): void {
    const trail = this.trail;
    if (trail.isComplete) return;
    const best = this.ranking.best(trail.values);
    let level = lowest;
    while (level < trail.level && this.ranking.isAhead(trail.decisionAt(level + 1) >> 1, best)) level++;
    this.backtrack(level);
  }
}

/** A number from 0 up to 1 that looks random, by the mixing steps of SplitMix64. */
function chanceOf(seed: u32, variable: i32): f64 {
  let bits = (u64(seed) << 32) | u64(variable);
  bits = (bits ^ (bits >> 30)) * join(0xbf58476d, 0x1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * join(0x94d049bb, 0x133111eb);
  return f64(bits >> 32) / f64(join(1, 0));
}

function join(high: u32, low: u32): u64 {
  return (u64(high) << 32) | u64(low);
}
