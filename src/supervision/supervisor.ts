import { type ChildProcess, fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import type { Extensions } from '../catalog/load.ts';
import { MachineFault } from '../core/errors.ts';
import { packageFile } from '../core/package.ts';
import { processInfo } from '../core/processes.ts';
import { killTree, MARKER_VARIABLE, type ProcessTree } from './process-tree.ts';

/** The heap of a worker that only streams files. Where /proc tells a process's size, polling holds a lower limit. */
const LEAST_HEAP_MB = existsSync('/proc/self') ? 512 : 128;

/** With Node's four, compiling in the background takes the core from the run that is timed, or from another job's. */
const ONE_HELPER_THREAD = '--v8-pool-size=1';

/** It tries again, since a killed solver may still be creating a file. */
const WHOLE_FOLDER = { recursive: true, force: true, maxRetries: 5 } as const;

/** A shell waits, at no cost, until its input ends with this process. Only then does the janitor get the last line. */
const AWAIT_OUR_END = `
trap '' INT TERM HUP
trees='[]'
while IFS= read -r line; do trees=$line; done
printf %s "$trees" | "$@"`;

/** Any flag for V8 makes Node compile its own modules anew, so there is none if the default is near enough. */
function heapFlags(heapMb: number): string[] {
  const isDefault =
    process.execArgv.length === 0 && Math.abs(getHeapStatistics().heap_size_limit / 2 ** 20 - heapMb) < 64;
  return isDefault ? [] : [`--max-old-space-size=${heapMb}`];
}

export interface WorkerProcess {
  readonly child: ChildProcess;
  readonly tree: ProcessTree;
  /** Our descriptor of the file in which it posts its progress. It is open until the child has closed. */
  readonly noticeboard: number;
}

/** Starts worker processes, and sees to it that none of them, and none of their files, outlives this one. */
export class Supervisor {
  readonly scratch: string = join(tmpdir(), `encbench-${randomUUID()}`);
  readonly #trees = new Set<ProcessTree>();
  readonly #janitor: ChildProcess;

  constructor() {
    // The janitor comes first, so that there is no moment at which a kill would leave the folder behind.
    const janitor = [process.execPath, packageFile('dist/supervision/janitor-main.js'), this.scratch];
    this.#janitor = spawn('/bin/sh', ['-c', AWAIT_OUR_END, 'encbench-janitor', ...janitor], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    this.#janitor.stdin!.on('error', () => {});
    process.on('exit', this.close);
    mkdirSync(this.scratch, { mode: 0o700 });
  }

  start(extensions: Extensions, memoryMb: number): WorkerProcess {
    this.requireScratch();
    const marker = randomUUID();
    const scratch = join(this.scratch, marker);
    mkdirSync(scratch);
    const noticeboard = openSync(`${scratch}.progress`, 'w+');
    rmSync(`${scratch}.progress`);
    const child = fork(packageFile('dist/supervision/worker-main.js'), [JSON.stringify(extensions)], {
      detached: true,
      serialization: 'advanced',
      execArgv: [ONE_HELPER_THREAD, ...heapFlags(Math.max(memoryMb, LEAST_HEAP_MB))],
      env: { ...process.env, TMPDIR: scratch, [MARKER_VARIABLE]: marker },
      // What a plugin prints goes to stderr, since stdout is for data.
      stdio: ['ignore', 2, 'pipe', 'ipc', 'pipe', noticeboard],
    });
    child.on('error', () => {});
    // The others who wait for this event come first.
    child.once('close', () => setImmediate(closeSync, noticeboard));
    if (child.pid === undefined) throw new MachineFault('the system refused to start a worker process');
    const tree = { pid: child.pid, marker, startedAt: processInfo(child.pid)?.startedAt ?? 0 };
    this.#trees.add(tree);
    this.#tellJanitor();
    return { child, tree, noticeboard };
  }

  /** Something that tidies temporary files may have removed ours, which is not the fault of a run. */
  requireScratch(tree?: ProcessTree): void {
    const folder = tree && this.#trees.has(tree) ? join(this.scratch, tree.marker) : this.scratch;
    if (!existsSync(folder)) throw new MachineFault(`the temporary folder ${folder} has vanished`);
  }

  stop(tree: ProcessTree): void {
    if (!this.#trees.delete(tree)) return;
    killTree(tree);
    // Waiting for a large file to go would look like a pause of the sweep. What is left goes with the rest.
    rm(join(this.scratch, tree.marker), WHOLE_FOLDER).catch(() => {});
    this.#tellJanitor();
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    for (const tree of this.#trees) killTree(tree);
    this.#trees.clear();
    rmSync(this.scratch, WHOLE_FOLDER);
    this.#janitor.kill('SIGKILL');
  };

  #tellJanitor(): void {
    this.#janitor.stdin!.write(`${JSON.stringify([...this.#trees])}\n`);
  }
}
