import { mergeFolders } from '../../workflows/merge.ts';
import { conclude } from '../conclude.ts';
import { EXIT, tell } from '../terminal.ts';

export async function merge(folders: readonly string[], out: string): Promise<void> {
  const results = await mergeFolders(folders, out);
  for (const note of results.manifest.notes) tell(note);
  if (conclude(out, results)) process.exitCode = EXIT.fault;
}
