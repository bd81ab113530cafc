import { Bench } from 'tinybench';

export interface Timed<T> {
  readonly value: T;
  readonly wallMs: number;
  readonly cpuMs: number;
}

/**
 * Times one call with tinybench. Warm-ups and repetitions are each a call of their own, because the
 * sweep interleaves them with other contenders' runs and holds each to the limits.
 */
export async function timed<T>(work: () => T | Promise<T>): Promise<Timed<T>> {
  let value: T | undefined;
  let cpu = process.cpuUsage();
  const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true }).add(
    'run',
    async () => {
      value = await work();
    },
    {
      async: true,
      beforeEach() {
        cpu = process.cpuUsage();
      },
      afterEach() {
        cpu = process.cpuUsage(cpu);
      },
    },
  );
  const [task] = await bench.run();
  const { result } = task!;
  if (result.state !== 'completed') throw new Error(`the timed task ended as "${result.state}"`);
  return { value: value as T, wallMs: result.latency.mean, cpuMs: (cpu.user + cpu.system) / 1000 };
}
