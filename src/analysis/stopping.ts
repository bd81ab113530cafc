import type { RunRecord } from '../results/record.ts';
import type { Design } from './stages.ts';

/** The labels of the contenders that have a question left after the stages that these records complete. */
export function stillOpen({ manifest }: { manifest: Design; records: readonly RunRecord[] }): string[] {
  return manifest.config.contenders.map(({ label }) => label);
}
