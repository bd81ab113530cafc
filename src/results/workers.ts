/** The journal knows a worker by a random number, which stays unique however journals are joined. */
export function randomWorkerId(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

/** Gives the workers that it is shown new ids, the same one each time. By default these count from 1. */
export function workerRenamer(newId?: () => number): (worker: number | null) => number | null {
  const ids = new Map<number, number>();
  return (worker) => {
    if (worker === null) return null;
    if (!ids.has(worker)) ids.set(worker, newId?.() ?? ids.size + 1);
    return ids.get(worker)!;
  };
}
