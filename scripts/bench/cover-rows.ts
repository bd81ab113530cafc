import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { median } from 'simple-statistics';
import { COVERS, type Count, PEER } from './covers.ts';
import type { Comparison, Row } from './row.ts';

const COUNT_MAIN = fileURLToPath(new URL('count-main.ts', import.meta.url));

/** Every count has a fresh process, so none gains from code that another has warmed or spoilt. */
export const coverRows: Row[] = Object.entries(COVERS).map(([name, work]) => ({
  name,
  async measure({ rounds, shuffle }) {
    const times = { [PEER]: [] as number[], bitset: [] as number[], dlx: [] as number[] };
    let checksum: number | undefined;
    for (let round = 0; round < rounds; round++) {
      for (const [solver, cpuMs] of Object.entries(times)) {
        const words = [COUNT_MAIN, name, solver, shuffle ?? ''];
        const count: Count = JSON.parse((await execa('jiti', words, { preferLocal: true })).stdout);
        checksum ??= count.checksum;
        if (count.solutions !== work.solutions) {
          throw new Error(`${solver} counted ${count.solutions} solutions instead of ${work.solutions}`);
        }
        if (count.checksum !== checksum) throw new Error(`${solver} and ${PEER} found different solutions`);
        cpuMs.push(count.cpuMs);
      }
    }
    const against = (solver: 'bitset' | 'dlx', atLeast: number): Comparison => ({
      work: `count ${work.title}${shuffle ? ', shuffled' : ''}`,
      ratioOf: `CPU time, \`${PEER}\` / \`${solver}\``,
      numerator: median(times[PEER]),
      denominator: median(times[solver]),
      unit: 'ms',
      target: { atLeast },
    });
    return [against('bitset', work.bitsetTarget), against('dlx', 1)];
  },
}));
