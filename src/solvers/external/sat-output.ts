import type { Assignment } from '../../models/variables.ts';
import { type Exit, failureOf } from '../../programs/launch.ts';

/** What a SAT solver printed, before it is believed. */
export interface Claim {
  readonly statuses: readonly ('sat' | 'unsat')[];
  /** The model's literals, or nothing if it printed no model. */
  readonly tokens: readonly string[] | undefined;
}

/** The competition format: `s SATISFIABLE` and `v` lines, among comments. */
export function competitionClaim(stdout: string): Claim {
  const statuses = [...stdout.matchAll(/^s +(UN)?SATISFIABLE\s*$/gm)].map(([, not]) =>
    not ? 'unsat' : 'sat',
  );
  const values = [...stdout.matchAll(/^v\b(.*)$/gm)].map(([, literals]) => literals);
  return { statuses, tokens: values.length > 0 ? tokensOf(values.join(' ')) : undefined };
}

/** MiniSat's result file: `UNSAT`, or `SAT` and the literals. */
export function resultFileClaim(text: string): Claim {
  const [status, ...tokens] = tokensOf(text);
  return { statuses: status === 'SAT' ? ['sat'] : status === 'UNSAT' ? ['unsat'] : [], tokens };
}

function tokensOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

const EXIT_CODE = { sat: 10, unsat: 20 } as const;

/** The claimed model, or nothing for "unsatisfiable". Throws unless the claim is whole and fits the exit code. */
export function assignmentOf(
  name: string,
  claim: Claim,
  exit: Exit,
  variables: number,
): Assignment | undefined {
  const [status] = claim.statuses;
  if (!status) throw failureOf(name, exit, 'and gave no answer');
  if (claim.statuses.some((other) => other !== status)) throw failureOf(name, exit, 'and gave both answers');
  if (exit.code !== EXIT_CODE[status]) {
    throw failureOf(name, exit, `after answering ${status}, which goes with code ${EXIT_CODE[status]}`);
  }
  if (status === 'unsat') return undefined;
  if (claim.tokens?.at(-1) !== '0')
    throw new Error(`${name} answered sat, but its model is missing or cut short`);

  // MiniSat leaves out the variables above the highest one in a clause. They stay false.
  const assignment = new Uint8Array(variables + 1);
  for (const token of claim.tokens.slice(0, -1)) {
    const literal = /^-?\d+$/.test(token) ? Number(token) : 0;
    if (literal === 0 || Math.abs(literal) > variables) {
      throw new Error(
        `${name}'s model holds ${JSON.stringify(token.slice(0, 20))}, which is no literal of the formula`,
      );
    }
    if (literal > 0) assignment[literal] = 1;
  }
  return assignment;
}
