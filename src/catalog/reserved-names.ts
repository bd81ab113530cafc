/** The built-in names of the first release, which no user can have taken. This list never grows. */
const RESERVED: Readonly<Record<string, string>> = {
  problem: 'slitherlink calendar squaro cnf cover',
  encoding:
    'edge-dlx vertex-dlx cell-colouring knuth-xcc cp cp-tight placement-dlx corner-dlx direct-cnf as-given',
  solver: 'bitset dlx cdcl cp-search dpll minisat cadical cryptominisat picosat cp-sat',
};

export function isReserved({ kind, name }: { readonly kind: string; readonly name: string }): boolean {
  return RESERVED[kind]!.split(' ').includes(name);
}
