import { statSync } from 'node:fs';
import { InputError, MachineFault } from '../core/errors.ts';
import { fingerprintFiles } from '../experiment/provenance.ts';

/** Notices when files that a key stands for change, so that other code's records do not go under that key. */
export class FileGuard {
  /** The content is hashed again only if the stamp has changed, which is quick to get. */
  readonly #files: { readonly path: string; readonly hash: string; stamp: string }[];

  constructor(paths: readonly string[]) {
    this.#files = paths.map((path) => ({ path, stamp: stampOf(path), hash: fingerprintFiles([path]) }));
  }

  requireUnchanged(): void {
    for (const file of this.#files) {
      const stamp = stampOf(file.path);
      if (stamp !== file.stamp && fingerprintFiles([file.path]) !== file.hash) {
        throw new InputError('changed during the sweep; run the same command again', { file: file.path });
      }
      file.stamp = stamp;
    }
  }
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new MachineFault(`${path} has vanished during the sweep`);
  return `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
}
