/** A `Search` that keeps copies of everything a solver reports. */
export function collectingSearch(limit = Infinity) {
  const solutions = [];
  const rejected = [];
  return {
    limit,
    solutions,
    rejected,
    found: (read) => solutions.push(read().slice()) >= limit,
    spurious: (read) => void rejected.push(read().slice()),
  };
}
