import { loadCatalog } from '../../catalog/load.ts';
import { columns } from '../../core/columns.ts';
import { VERSION } from '../../core/package.ts';
import { formatDuration } from '../../core/quantities.ts';
import { findProgram } from '../../programs/probe.ts';
import { measuringGaps, thisMachine } from '../../supervision/machine.ts';
import { print } from '../terminal.ts';

export async function doctor(): Promise<void> {
  const rows: string[][] = [];
  for (const { name, external } of (await loadCatalog()).solvers) {
    const found = await external?.probe();
    if (!external) rows.push([name, 'ok', 'built in']);
    else if (found)
      rows.push([name, 'ok', `version ${found.version}, launches in ${formatDuration(found.launchFloorMs)}`]);
    else rows.push([name, 'missing', `to install it: ${external.howToInstall}`]);
  }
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
