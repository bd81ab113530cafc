// Cleans up after a main process that was killed too suddenly to do it. Its input is the workers that were left.
import { rmSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { killTree, type ProcessTree } from './process-tree.ts';

// A scheduler warns every process of a job at once, and this one must outlive the others.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});

for (const tree of (await json(process.stdin)) as ProcessTree[]) killTree(tree);
rmSync(process.argv[2]!, { recursive: true, force: true, maxRetries: 5 });
