// DRAT (Wetzler, Heule and Hunt, 2014): a new clause must lead to a conflict by unit propagation once it is
// assumed false (RUP), or else all of its resolvents on its first literal must (RAT). Steps are checked in order.
import { InvalidProof, type ProofReader } from './reader.ts';
import { FALSE, Valuation } from './valuation.ts';
import { WatchedClauses } from './watched-clauses.ts';

export class DratChecker {
  refuted = false;
  /** Between steps it holds the unit clauses. They are never deleted, which can only make a RAT step harder. */
  readonly #valuation = new Valuation();
  readonly #clauses = new WatchedClauses(this.#valuation);

  given(clause: number[]): void {
    if (!this.refuted) this.#add(this.#withoutRepeats(clause));
  }

  step(proof: ProofReader): void {
    const deletes = proof.deletes();
    const clause = this.#withoutRepeats(proof.list());
    if (deletes) {
      this.#clauses.delete(clause);
      return;
    }
    const units = this.#valuation.size;
    const isPivotFree = clause.length > 0 && this.#valuation.values[clause[0]!] !== FALSE;
    const follows = this.#isRup(clause, 0) || (isPivotFree && this.#isRat(clause[0]!));
    if (!follows) throw new InvalidProof('its clause does not follow');
    this.#valuation.takeBackTo(units);
    this.#add(clause);
  }

  /** Leaves what it assumed in place. */
  #isRup(clause: ArrayLike<number>, except: number): boolean {
    const start = this.#valuation.size;
    return !this.#valuation.falsify(clause, except) || this.#clauses.propagatesToConflict(start);
  }

  #isRat(pivot: number): boolean {
    const assumed = this.#valuation.size;
    return this.#clauses.containing(pivot ^ 1).every((other) => {
      const follows = this.#isRup(other, pivot ^ 1);
      this.#valuation.takeBackTo(assumed);
      return follows;
    });
  }

  #add(clause: number[]): void {
    const { values, size } = this.#valuation;
    const [first, second] = clause.filter((code) => values[code] !== FALSE);
    if (first === undefined) {
      this.refuted = true;
    } else if (second !== undefined) {
      this.#clauses.add(clause, first, second);
    } else if (!values[first]) {
      this.#valuation.assume(first);
      this.refuted = this.#clauses.propagatesToConflict(size);
    }
  }

  #withoutRepeats(literals: number[]): number[] {
    const codes = this.#valuation.admit(literals);
    return codes.length > 64
      ? [...new Set(codes)]
      : codes.filter((code, index) => codes.indexOf(code) === index);
  }
}
