import type { Results } from '../results/results.ts';

/** Writes a result folder's own report. Its code is loaded only once the runs are over. */
export async function publishReport(folder: string, results: Results): Promise<void> {
  const [{ writeReport }, { ownViewOf }] = await Promise.all([
    import('../report/write.ts'),
    import('../analysis/views/view.ts'),
  ]);
  await writeReport(folder, ownViewOf(results));
}
