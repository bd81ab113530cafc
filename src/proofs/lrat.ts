// LRAT (Cruz-Filipe, Heule, Hunt, Kaufmann and Schneider-Kamp, 2017): each new clause comes with hints, the
// numbers of the clauses that become unit one after another once it is assumed false. So nothing is searched for.
import { InvalidProof, type ProofReader } from './reader.ts';
import { FALSE, OPEN, Valuation } from './valuation.ts';

export class LratChecker {
  refuted = false;
  readonly #valuation = new Valuation();
  /** By number, from 1. */
  readonly #clauses: (number[] | undefined)[] = [undefined];
  /** By code, how often a literal is in them. */
  readonly #occurrences: number[] = [];

  given(clause: number[]): void {
    this.#store(this.#clauses.length, this.#valuation.admit(clause));
  }

  step(proof: ProofReader): void {
    const textId = proof.binary ? undefined : proof.number();
    if (proof.deletes()) {
      for (const id of proof.list()) this.#store(id, undefined);
      return;
    }
    const id = textId ?? proof.number();
    const clause = this.#valuation.admit(proof.list());
    const hints = proof.list();
    const follows =
      !this.#valuation.falsify(clause) || this.#reachesConflict(hints, 0) || this.#isRat(clause, hints);
    if (!follows) throw new InvalidProof(`the hints do not show clause ${id}`);
    this.#valuation.takeBackTo(0);
    this.#store(id, clause);
  }

  /** Follows the hints from `start` up to the next negative one. */
  #reachesConflict(hints: readonly number[], start: number): boolean {
    const { values } = this.#valuation;
    for (let index = start; index < hints.length && hints[index]! > 0; index++) {
      const clause = this.#clauses[hints[index]!];
      if (!clause) throw new InvalidProof(`the hint ${hints[index]} names no clause`);
      let unit = 0;
      for (let position = 0; position < clause.length; position++) {
        const code = clause[position]!;
        if (values[code] === FALSE || code === unit) continue;
        if (unit !== 0) throw new InvalidProof(`the hint ${hints[index]} is not unit`);
        unit = code;
      }
      if (unit === 0) return true;
      if (values[unit] === OPEN) this.#valuation.assume(unit);
    }
    return false;
  }

  /** Each resolvent on the first literal must follow. The hint -n begins the hints for that with clause n. */
  #isRat([pivot]: readonly number[], hints: readonly number[]): boolean {
    if (pivot === undefined) return false;
    if (!this.#occurrences[pivot ^ 1]) return true;
    const starts = new Map(hints.flatMap((hint, index) => (hint < 0 ? [[-hint, index + 1] as const] : [])));
    const assumed = this.#valuation.size;
    return this.#clauses.every((other, id) => {
      if (!other?.includes(pivot ^ 1)) return true;
      const follows =
        !this.#valuation.falsify(other, pivot ^ 1) ||
        this.#reachesConflict(hints, starts.get(id) ?? hints.length);
      this.#valuation.takeBackTo(assumed);
      return follows;
    });
  }

  #store(id: number, clause: number[] | undefined): void {
    if (id <= 0) throw new InvalidProof(`${id} is no number of a clause`);
    const occurrences = this.#occurrences;
    for (const code of this.#clauses[id] ?? []) occurrences[code]!--;
    for (const code of clause ?? []) occurrences[code] = (occurrences[code] ?? 0) + 1;
    this.#clauses[id] = clause;
    this.refuted ||= clause?.length === 0;
  }
}
