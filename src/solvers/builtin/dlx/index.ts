import { defineSolver, type Effort, type Search } from '../../../contracts/solver.ts';
import type { CoverModel } from '../../../models/cover/model.ts';
import { Features, LEGAL } from './features.ts';
import { Links, NONE } from './links.ts';
import { Pruner } from './pruner.ts';

export const dlx = defineSolver({
  name: 'dlx',
  description: 'dancing links with colours and side rules, branching on the item with the fewest options',
  model: 'cover',
  solve: (model, search) => new Dance(model, search).run(),
});

/** Knuth's Algorithm C: cover an item, try each of its options in turn, and go one level deeper. */
class Dance {
  readonly #search: Search<readonly number[]>;
  readonly #links: Links;
  readonly #features: Features | undefined;
  readonly #pruner: Pruner | undefined;
  /** For each level, the node being tried, and the marks to return to before trying the next. */
  readonly #chosen: Int32Array;
  readonly #linkMarks: Int32Array;
  readonly #featureMarks: Int32Array;
  #depth = 0;
  #nodes = 0;

  constructor(model: CoverModel, search: Search<readonly number[]>) {
    const { rules, items, options } = model;
    this.#search = search;
    this.#links = new Links(model);
    this.#features = rules && new Features(rules, options);
    if (this.#features && rules?.mode === 'prune')
      this.#pruner = new Pruner(model, this.#links, this.#features);
    this.#chosen = new Int32Array(items.length);
    this.#linkMarks = new Int32Array(items.length);
    this.#featureMarks = new Int32Array(items.length);
  }

  run(): Effort {
    if ((this.#features?.start() ?? true) && (this.#pruner?.pruneAll() ?? true)) {
      do {
        const item = this.#links.tightestItem();
        if (item !== NONE) this.#descend(item);
        else if (this.#reportCandidate()) break;
      } while (this.#advance());
    }
    return { nodes: this.#nodes, removals: this.#pruner?.removals };
  }

  #descend(item: number): void {
    const links = this.#links;
    if (!links.hasOptions(item)) return;
    links.cover(item);
    const level = this.#depth++;
    this.#chosen[level] = links.headOf(item);
    this.#linkMarks[level] = links.mark;
    if (this.#features) this.#featureMarks[level] = this.#features.state.size;
  }

  /** Chooses the next option at the deepest level that has one. Returns false when none has. */
  #advance(): boolean {
    const links = this.#links;
    while (this.#depth > 0) {
      const level = this.#depth - 1;
      const node = links.below(this.#chosen[level]!);
      if (node === NONE) {
        this.#depth--;
        continue;
      }
      this.#nodes++;
      this.#chosen[level] = node;
      links.undoTo(this.#linkMarks[level]!);
      if (this.#features) {
        this.#features.state.undoTo(this.#featureMarks[level]!);
        if (this.#features.apply(links.optionOf(node)) !== LEGAL) continue;
      }
      if (links.commit(node) && (this.#pruner?.pruneSince(this.#featureMarks[level]!) ?? true)) return true;
    }
    return false;
  }

  /** Returns true when the search must stop. */
  #reportCandidate(): boolean {
    const candidate = this.#features?.judgeCandidate() ?? 'solution';
    if (candidate === 'spurious') this.#search.spurious(this.#readOptions);
    return candidate === 'solution' && this.#search.found(this.#readOptions);
  }

  readonly #readOptions = (): number[] => {
    const options = new Array<number>(this.#depth);
    for (let level = 0; level < options.length; level++)
      options[level] = this.#links.optionOf(this.#chosen[level]!);
    return options;
  };
}
