import { Cells, zeros } from '../../assembly/cells';
import { NOTHING, SOLUTION } from '../../assembly/findings';
import { Features, LEGAL } from './features';
import { ItemChooser, NO_ITEM } from './item-chooser';
import { Links } from './links';
import { Node } from './node';
import { Pruner } from './pruner';

/** Knuth's Algorithm C: cover an item, try each of its rows in turn, and go one level deeper. */
export class Dance {
  features: Features | null = null;
  pruner: Pruner | null = null;
  nodes: i64 = 0;
  private chooser: ItemChooser;
  /** For each level, the node being tried, and the marks to return to before trying the next. */
  private chosen: Cells<Node>;
  private linkMarks: Cells<i32>;
  private featureMarks: Cells<i32>;
  private depth: i32 = 0;
  private hasStarted: bool = false;
  private answer: Cells<i32>;

  constructor(readonly links: Links) {
    this.chooser = new ItemChooser(links);
    this.chosen = zeros<Node>(links.primaryCount);
    this.linkMarks = zeros<i32>(links.primaryCount);
    this.featureMarks = zeros<i32>(links.primaryCount);
    this.answer = zeros<i32>(links.primaryCount + 1);
  }

  /** Searches on to the next finding. */
  next(): i32 {
    const features = this.features;
    for (let isAlive = this.hasStarted ? this.advance() : this.start(); isAlive; isAlive = this.advance()) {
      const item = this.chooser.choose();
      if (item !== NO_ITEM) {
        this.descend(item);
      } else {
        const finding = features ? features.judgeCandidate() : SOLUTION;
        if (finding !== NOTHING) return finding;
      }
    }
    return NOTHING;
  }

  /** Their number, and then the rows. */
  chosenRows(): Cells<i32> {
    this.answer[0] = this.depth;
    for (let level = 0; level < this.depth; level++)
      this.answer[level + 1] = this.links.rowOf(this.chosen[level]);
    return this.answer;
  }

  private start(): bool {
    const features = this.features;
    const pruner = this.pruner;
    this.hasStarted = true;
    return (!features || features.start()) && (!pruner || pruner.pruneAll());
  }

  private descend(item: i32): void {
    const links = this.links;
    const features = this.features;
    const level = this.depth++;
    links.cover(item);
    this.chosen[level] = links.headOf(item);
    this.linkMarks[level] = links.mark;
    if (features) this.featureMarks[level] = features.state.size;
  }

  /** Chooses the next row at the deepest level that has one. Returns false when none has. */
  private advance(): bool {
    const links = this.links;
    const features = this.features;
    const pruner = this.pruner;
    while (this.depth > 0) {
      const level = this.depth - 1;
      const node = this.chosen[level].down;
      if (links.isHead(node)) {
        this.depth--;
        continue;
      }
      this.nodes++;
      this.chosen[level] = node;
      links.undoTo(this.linkMarks[level]);
      this.chooser.catchUp();
      if (features) {
        features.state.undoTo(this.featureMarks[level]);
        if (features.apply(links.rowOf(node)) !== LEGAL) continue;
      }
      if (!links.commit(node)) continue;
      if (!pruner || pruner.pruneSince(this.featureMarks[level])) return true;
    }
    return false;
  }
}
