import { distinctBy } from '../core/lists.ts';
import type { Machine } from '../results/manifest.ts';
import type { Results } from '../results/results.ts';

/** Vega takes long to load and is large, so it comes in only once the runs are over. */
export async function publishReport(folder: string, results: Results): Promise<void> {
  const { writeReport } = await import('../report/write.ts');
  await writeReport(folder, results);
}

export function distinctMachines(machines: readonly Machine[]): Machine[] {
  return distinctBy(machines, (machine) => JSON.stringify(machine));
}
