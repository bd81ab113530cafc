export interface Cost {
  readonly wallMs: number;
  /** Nothing where an external program's could not be measured. */
  readonly cpuMs?: number | undefined;
}

/** Gives the function that tells what this process has used since now. */
export function startClock(): () => { wallMs: number; cpuMs: number } {
  const cpuStart = process.cpuUsage();
  const start = performance.now();
  return () => {
    const wallMs = performance.now() - start;
    const { user, system } = process.cpuUsage(cpuStart);
    return { wallMs, cpuMs: (user + system) / 1000 };
  };
}

export function totalOf(a: Cost, b: Cost): Cost {
  const cpuMs = a.cpuMs === undefined || b.cpuMs === undefined ? undefined : a.cpuMs + b.cpuMs;
  return { wallMs: a.wallMs + b.wallMs, cpuMs };
}

export function rounded(value: number): number;
export function rounded(value: number | undefined): number | null;
export function rounded(value: number | undefined): number | null {
  return value === undefined ? null : Math.round(value * 1e4) / 1e4;
}
