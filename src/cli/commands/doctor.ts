import { loadCatalog } from '../../catalog/load.ts';
import type { Solver } from '../../contracts/solver.ts';
import { columns } from '../../core/columns.ts';
import { InputError } from '../../core/errors.ts';
import { defaultsOf } from '../../core/options.ts';
import { VERSION } from '../../core/package.ts';
import { formatDuration } from '../../core/quantities.ts';
import { findProgram } from '../../programs/find.ts';
import { measuringGaps, thisMachine } from '../../supervision/machine.ts';
import { print } from '../terminal.ts';

export async function doctor(): Promise<void> {
  const rows: string[][] = [];
  for (const solver of (await loadCatalog()).solvers) rows.push(...(await rowsFor(solver)));
  const { cpu, cores, memory_gb, os } = thisMachine(1);
  const gaps = measuringGaps(true);
  print(
    [
      `encbench ${VERSION} on Node ${process.versions.node}, ${os}, ${cpu}, ${cores} cores, ${memory_gb} GB`,
      columns(rows),
      gaps.length > 0 ? gaps.join('\n') : 'Wall time, CPU time and peak memory can all be measured here.',
      findProgram('sbatch')
        ? 'Slurm is here, so run --slurm works.'
        : 'Slurm is not here. Only run --slurm needs it.',
    ].join('\n\n'),
  );
}

async function rowsFor({ name, external, options }: Solver): Promise<string[][]> {
  if (!external) return [[name, 'ok', 'built in']];
  const found = await external.probe();
  if (!found) return [[name, 'missing', `to install it: ${external.howToInstall}`]];
  const launch =
    found.launchFloorMs > 0 ? `launches in ${formatDuration(found.launchFloorMs)}` : 'stays alive';
  const row = [name, 'ok', `version ${found.version}, ${launch}`];
  if (!options?.incremental) return [row];
  try {
    await external.probe({ ...defaultsOf(options), incremental: true });
    return [row, ['  incremental', 'ok', 'its bridge is built']];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [row, ['  incremental', 'missing', error.message]];
  }
}
