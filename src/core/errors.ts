/** Where a mistake is. A reader knows the line; whoever opened the file adds its name. */
export interface Place {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** The user's mistake, shown as one message without a stack trace. The program exits 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly reason: string;
  readonly place: Place;

  constructor(reason: string, place: Place = {}) {
    const { file, line } = place;
    const where = file === undefined ? line && `line ${line}` : line ? `${file}:${line}` : file;
    super(where ? `${where}: ${reason}` : reason);
    this.reason = reason;
    this.place = place;
  }
}

/** A solver or a translation cannot take this model. The run ends `unsupported`. */
export class Unsupported extends Error {
  override readonly name = 'Unsupported';
}

/** An answer is provably false. The run ends `wrong`. */
export class WrongAnswer extends Error {
  override readonly name = 'WrongAnswer';
}

/** A solver said that it ran out of memory. The run ends `memout`. */
export class OutOfMemory extends Error {
  override readonly name = 'OutOfMemory';
}

/** A solver stopped at a limit of its own. The run ends `timeout`. */
export class GaveUp extends Error {
  override readonly name = 'GaveUp';
}

/** The machine failed, not the run: a program or a folder has vanished. No record comes of it, and the sweep stops. */
export class MachineFault extends Error {
  override readonly name = 'MachineFault';
}

/** Runs `read`, and gives `place` to any input error that does not yet name a file. */
export function located<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

/** The same for an error that is already caught. */
export function placed(place: Place, error: unknown): unknown {
  if (!(error instanceof InputError) || error.place.file !== undefined) return error;
  return new InputError(error.reason, { file: place.file, line: place.line ?? error.place.line });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT` of a failed system call. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
