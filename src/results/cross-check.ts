import { SOLUTION_LIMIT } from '../contracts/solver.ts';
import { counted } from '../core/lines.ts';
import { distinct, groupBy } from '../core/lists.ts';
import type { ResolvedConfig } from './manifest.ts';
import { isSolved, type RunRecord } from './record.ts';

/**
 * The checker can confirm a solution, but not that there is no other. So a run that claims to have found
 * them all is `wrong` if another run on the same puzzle had more of them checked.
 */
export function crossCheck(config: ResolvedConfig, records: readonly RunRecord[]): RunRecord[] {
  const blamed = new Map<RunRecord, RunRecord>();
  for (const rivals of solvedByPuzzle(config, records)) {
    const witness = rivals.reduce((best, record) =>
      (record.checked ?? 0) > (best.checked ?? 0) ? record : best,
    );
    for (const record of rivals) {
      if (!claimsAll(record) || record.solutions! >= (witness.checked ?? 0)) continue;
      const claim =
        record.status === 'unsat' ? 'answered unsat' : `found only ${counted(record.solutions!, 'solution')}`;
      const message = `${claim}, but the checker accepted ${counted(witness.checked!, 'solution')} from ${witness.label}`;
      blamed.set(record, { ...record, status: 'wrong', message });
    }
  }
  return records.map((record) => blamed.get(record) ?? record);
}

/** Counts that differ where only samples were checked, so that it is not known who is wrong. */
export function unsettledCounts(config: ResolvedConfig, records: readonly RunRecord[]): string[] {
  return solvedByPuzzle(config, records).flatMap((rivals) => {
    const byCount = groupBy(rivals.filter(claimsAll), (record) => record.solutions);
    if (byCount.size < 2) return [];
    const claims = [...byCount].map(
      ([count, group]) => `${count} (${distinct(group.map(({ label }) => label)).join(', ')})`,
    );
    return [
      `The counts for ${rivals[0]!.instance} disagree, so at least one is wrong: ${claims.join(' against ')}.`,
    ];
  });
}

function claimsAll(record: RunRecord): boolean {
  return record.solutions !== null && record.solutions < SOLUTION_LIMIT[record.task];
}

/** A puzzle is an instance under one setting of the problem's options. */
function solvedByPuzzle(config: ResolvedConfig, records: readonly RunRecord[]): RunRecord[][] {
  const variants = new Map(
    config.contenders.map(({ label, options }) => [
      label,
      config.problem_options.map((name) => options[name]).join(),
    ]),
  );
  return [
    ...groupBy(
      records.filter(isSolved),
      ({ instance, label }) => `${variants.get(label)}/${instance}`,
    ).values(),
  ];
}
