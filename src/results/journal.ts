import { appendFileSync, closeSync, existsSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { FILES, jsonLines, parseJsonLines } from './files.ts';
import { type Outcome, outcomeOf } from './record.ts';
import type { Outcomes } from './runs.ts';

/** A line of the journal. `run` is there for people: only `key` ties the outcome to an experiment. */
interface Entry {
  readonly key: string;
  readonly run: string;
  readonly outcome: Partial<Outcome> & Pick<Outcome, 'status'>;
}

function entriesIn(folder: string): Iterable<Entry> {
  const path = join(folder, FILES.journal);
  return existsSync(path) ? parseJsonLines<Entry>(readFileSync(path)) : [];
}

export function readJournal(folder: string): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  for (const entry of entriesIn(folder)) {
    if (entry?.outcome && !outcomes.has(entry.key)) outcomes.set(entry.key, outcomeOf(entry.outcome));
  }
  return outcomes;
}

/** Every outcome that a folder has ever held. Lines are only appended, each before the next run starts. */
export class Journal {
  readonly #outcomes: Map<string, Outcome>;
  readonly #descriptor: number;

  constructor(folder: string) {
    this.#outcomes = readJournal(folder);
    this.#descriptor = openSync(join(folder, FILES.journal), 'a+');
    this.#endTornLine();
  }

  get outcomes(): Outcomes {
    return this.#outcomes;
  }

  append(key: string, run: string, outcome: Entry['outcome']): void {
    const measured = Object.fromEntries(Object.entries(outcome).filter(([, value]) => value !== null));
    appendFileSync(this.#descriptor, jsonLines([{ key, run, outcome: measured }]));
    this.#outcomes.set(key, outcomeOf(outcome));
  }

  /** Copies what another folder's journal has and this one lacks. */
  absorb(folder: string, wanted: (key: string) => boolean = () => true): void {
    for (const entry of entriesIn(folder)) {
      if (entry?.outcome && wanted(entry.key) && !this.#outcomes.has(entry.key)) {
        this.append(entry.key, entry.run, entry.outcome);
      }
    }
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #endTornLine(): void {
    const { size } = fstatSync(this.#descriptor);
    const last = Buffer.from('\n');
    if (size > 0) readSync(this.#descriptor, last, 0, 1, size - 1);
    if (last.toString() !== '\n') appendFileSync(this.#descriptor, '\n');
  }
}
