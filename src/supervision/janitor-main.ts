// Cleans up after a main process that was killed too suddenly to do it. Its input ends when that happens.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { killTree, type ProcessTree } from './process-tree.ts';

// A scheduler warns every process of a job at once, and this one must outlive the others.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});

let trees: readonly ProcessTree[] = [];
for await (const line of createInterface({ input: process.stdin })) {
  if (line.endsWith(']')) trees = JSON.parse(line);
}
for (const tree of trees) killTree(tree);
rmSync(process.argv[2]!, { recursive: true, force: true, maxRetries: 5 });
