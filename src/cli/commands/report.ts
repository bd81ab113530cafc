import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FILES } from '../../results/files.ts';
import { loadResults } from '../../results/folder.ts';
import { writeRuns } from '../../results/runs-csv.ts';
import { publishReport } from '../../workflows/publish.ts';
import { conclude } from '../conclude.ts';
import { tell } from '../terminal.ts';

export async function report(folder: string): Promise<void> {
  const results = loadResults(folder);
  if (results.manifest.state === 'running' || !existsSync(join(folder, FILES.runs)))
    writeRuns(folder, results.records);
  await publishReport(folder, results);
  for (const note of results.manifest.notes) tell(note);
  conclude(folder, results);
}
