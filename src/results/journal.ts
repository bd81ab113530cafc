import { appendFileSync, closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MachineFault } from '../core/errors.ts';
import { FILES } from './files.ts';
import {
  type Conditions,
  checkerOf,
  type Entry,
  type JournalLine,
  journalLinesOf,
  outcomeUnder,
  standingEntries,
} from './journal-lines.ts';
import type { Outcome } from './record.ts';
import type { Outcomes } from './runs.ts';

/** What a folder's journal says under some conditions. What is added to it stays in memory, as a dry run needs. */
export class JournalDraft {
  /** The keys of the outcomes that other code measured. */
  readonly stale = new Set<string>();
  /** By key, what each outcome used of a budget. */
  readonly spentMs = new Map<string, number>();
  /** For each look at the verdicts, the keys of the contenders that went on. */
  readonly looks = new Map<string, readonly string[]>();
  readonly folder: string;
  readonly #conditions: Conditions;
  readonly #outcomes = new Map<string, Outcome>();

  constructor(folder: string, conditions: Conditions) {
    this.folder = folder;
    this.#conditions = conditions;
    for (const line of journalLinesOf(folder)) this.#take(line);
  }

  get outcomes(): Outcomes {
    return this.#outcomes;
  }

  /** The outcome was measured under this journal's conditions, unless others are given. */
  append(entry: Omit<Entry, 'at' | 'limits' | 'checker'>, conditions: Conditions = this.#conditions): void {
    const { outcome, ...about } = entry;
    const measured = Object.entries(outcome).filter(([, value]) => value !== null);
    this.#add({
      ...about,
      at: Date.now(),
      limits: conditions.limits,
      checker: checkerOf(conditions),
      outcome: Object.fromEntries(measured) as Entry['outcome'],
    });
  }

  /** The run is to be done again. */
  withdraw(key: string): void {
    this.#add({ withdrawn: key });
  }

  recordLook(look: string, open: readonly string[]): void {
    this.#add({ look, open });
  }

  /** Copies the entries of a journal that this one has never held, each as the entries that `as` makes of it. */
  absorb(folder: string, as: (entry: Entry) => readonly Entry[] = (entry) => [entry]): void {
    const idOf = ({ key, at }: Entry): string => `${key} ${at}`;
    const held = new Set<string>();
    for (const line of journalLinesOf(this.folder)) if ('outcome' in line) held.add(idOf(line));
    for (const original of standingEntries(folder)) {
      for (const entry of as(original)) {
        if (!held.has(idOf(entry))) this.#add(entry);
        held.add(idOf(entry));
      }
    }
  }

  protected write(_line: JournalLine): void {}

  #add(line: JournalLine): void {
    this.write(line);
    this.#take(line);
  }

  /** Of several outcomes of a run, the last one that fits the conditions counts. */
  #take(line: JournalLine): void {
    if ('look' in line) this.looks.set(line.look, line.open);
    else if ('withdrawn' in line) {
      this.#forget(line.withdrawn);
      this.looks.clear();
    } else if (line.outcome) {
      const outcome = outcomeUnder(this.#conditions, line);
      if (!outcome) return;
      this.#forget(line.key);
      this.#outcomes.set(line.key, outcome);
      if (line.stale) this.stale.add(line.key);
      if (line.spent_ms) this.spentMs.set(line.key, line.spent_ms);
    }
  }

  #forget(key: string): void {
    for (const known of [this.#outcomes, this.stale, this.spentMs]) known.delete(key);
  }
}

/** Every outcome that a folder has ever held. Lines are only appended, each before the next run starts. */
export class Journal extends JournalDraft {
  readonly #path: string;
  readonly #descriptor: number;
  readonly #inode: number;

  constructor(folder: string, conditions: Conditions) {
    super(folder, conditions);
    this.#path = join(folder, FILES.journal);
    this.#descriptor = openSync(this.#path, 'a+');
    this.#inode = fstatSync(this.#descriptor).ino;
    this.#endTornLine();
  }

  /** Writing to a deleted file succeeds, so a sweep would go on for nothing. */
  requireInPlace(): void {
    if (statSync(this.#path, { throwIfNoEntry: false })?.ino === this.#inode) return;
    throw new MachineFault(
      `the result folder ${this.folder}, or its journal, was deleted or moved during the sweep`,
    );
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  protected override write(line: JournalLine): void {
    appendFileSync(this.#descriptor, `${JSON.stringify(line)}\n`);
  }

  #endTornLine(): void {
    const { size } = fstatSync(this.#descriptor);
    const last = Buffer.from('\n');
    if (size > 0) readSync(this.#descriptor, last, 0, 1, size - 1);
    if (last.toString() !== '\n') appendFileSync(this.#descriptor, '\n');
  }
}
