import { cpSync, rmSync } from 'node:fs';
import { relative } from 'node:path';

/**
 * A reference keeps what `report` and `compare` need, and what a reader looks at. The page is large, so
 * `report` makes it on request, with drawings and commands from the instances.
 */
const KEPT = /^(charts|instances(\.jsonl|\/.*)?|manifest\.json|report\.md|.*\.(csv|svg))?$/;

export function copyAsReference(results: string, reference: string): void {
  rmSync(reference, { recursive: true, force: true });
  cpSync(results, reference, { recursive: true, filter: (path) => KEPT.test(relative(results, path)) });
}
