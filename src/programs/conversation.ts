import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { loadExeca } from './execa.ts';
import { type Ending, exitCodeOf, failureOf, requirePresent } from './launch.ts';
import { Tail } from './tail.ts';

/**
 * A program of ours that stays alive and answers requests. It reads them from stdin and replies on
 * descriptor 3, so that nothing a solver's library prints can get in between. It ends when stdin does.
 */
export class Conversation {
  readonly pid: number;
  readonly #name: string;
  readonly #requests: Socket;
  readonly #handles: readonly Pick<Socket, 'ref' | 'unref'>[];
  readonly #ending: Promise<Ending>;
  #unread: Buffer[] = [];
  #unreadBytes = 0;
  #isOver = false;
  #wake = (): void => {};

  static async start(name: string, command: readonly string[], cwd?: string): Promise<Conversation> {
    const execa = await loadExeca();
    const [program, ...args] = command as [string, ...string[]];
    const child = execa(program, args, {
      reject: false,
      buffer: false,
      cwd,
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    if (child.pid === undefined) {
      requirePresent(program, cwd);
      throw new Error(`${name} could not be started as ${program}`);
    }
    return new Conversation(name, child as ChildProcess);
  }

  private constructor(name: string, child: ChildProcess) {
    const pipes = child.stdio as unknown as [Socket, Socket, Socket, Socket];
    const [requests, output, errors, replies] = pipes;
    const [stdout, stderr] = [new Tail(), new Tail()];
    output.on('data', stdout.add);
    errors.on('data', stderr.add);
    // If the program has died, the missing reply will tell.
    requests.on('error', () => {});
    replies.on('data', (chunk: Buffer) => {
      this.#unread.push(chunk);
      this.#unreadBytes += chunk.length;
      this.#wake();
    });
    this.pid = child.pid!;
    this.#name = name;
    this.#requests = requests;
    this.#handles = [child, ...pipes] as Pick<Socket, 'ref' | 'unref'>[];
    this.#ending = once(child, 'close').then(([code, signal]) => {
      this.#isOver = true;
      this.#wake();
      return { code: exitCodeOf(code, signal), stdout: stdout.text(), stderr: stderr.text() };
    });
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** The bytes must not change until a reply has come. */
  send(...pieces: readonly Uint8Array[]): void {
    // All that is sent in one go is one write, and wakes the program once.
    this.#requests.cork();
    for (const piece of pieces) this.#requests.write(piece);
    process.nextTick(() => this.#requests.uncork());
  }

  /** The next bytes of the reply. Throws if the program ends first. */
  async receive(length: number): Promise<Buffer> {
    while (this.#unreadBytes < length) {
      if (this.#isOver) throw failureOf(this.#name, await this.#ending, 'and gave no answer');
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    const all = this.#unread.length === 1 ? this.#unread[0]! : Buffer.concat(this.#unread);
    this.#unread = all.length > length ? [all.subarray(length)] : [];
    this.#unreadBytes -= length;
    return all.subarray(0, length);
  }

  /** An idle program must not keep this process from exiting. */
  setIdle(idle: boolean): void {
    for (const handle of this.#handles) handle[idle ? 'unref' : 'ref']();
  }

  end(): Promise<Ending> {
    this.#requests.end();
    return this.#ending;
  }
}
