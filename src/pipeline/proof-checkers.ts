import { basename } from 'node:path';
import type { Certification } from '../contracts/solver.ts';
import { filled, placeholdersIn } from '../core/placeholders.ts';
import { type FormulaFile, loadFormulaFile } from '../models/cnf/formula-file.ts';
import { failureOf, launch } from '../programs/launch.ts';
import { flawInProof, formatsOf, type ProofFormat } from '../proofs/check-proof.ts';
import type { ProofState } from '../results/record.ts';

export interface Judgement {
  readonly proof: ProofState;
  readonly reason?: string;
  /** How long the check took. */
  readonly ms?: number;
}

interface ProofChecker {
  /** A solver that can write both formats goes by the ending. */
  readonly proofName: string;
  check(formula: FormulaFile, proofPath: string): Promise<Judgement>;
}

const OWN_CHECKER: ProofChecker = {
  proofName: 'proof',
  async check(formula, proofPath) {
    const flaw = flawInProof((await loadFormulaFile(formula)).literals, proofPath);
    return flaw === undefined
      ? { proof: 'verified' }
      : { proof: 'failed', reason: `the proof fails: ${flaw}` };
  },
};

export function checkerFor({ command, cwd }: Certification, folder: string): ProofChecker {
  if (!command) return OWN_CHECKER;
  const name = basename(command[0]!);
  // drat-trim, and cake_lpr, lrat-check and lrat-trim, each read one format.
  const reads: ProofFormat | undefined = /lpr|lrat/i.test(name)
    ? 'lrat'
    : /drat/i.test(name)
      ? 'drat'
      : undefined;
  const named = placeholdersIn(command);
  const words = [
    ...command,
    ...['cnf', 'proof'].filter((each) => !named.includes(each)).map((each) => `{${each}}`),
  ];
  return {
    proofName: reads === 'lrat' ? 'proof' : 'proof.drat',
    async check({ path }, proofPath) {
      const formats = formatsOf(proofPath);
      if (reads && !formats.includes(reads)) {
        return {
          proof: 'unchecked',
          reason: `the solver writes ${formats[0].toUpperCase()}, which ${name} does not read`,
        };
      }
      const exit = await launch(
        words.map((word) => filled(word, { cnf: path, proof: proofPath })),
        { folder, cwd },
      );
      // cake_lpr exits 0 whatever it finds, so only the word counts in a proof's favour.
      const refuses = /NOT VERIFIED|checking failed/i.test(exit.stdout + exit.stderr);
      if (!refuses && /(^|[\r\n])s VERIFIED\b/.test(exit.stdout)) return { proof: 'verified' };
      if (refuses || exit.code === 1)
        return { proof: 'failed', reason: `the proof fails: ${failureOf(name, exit, '').message}` };
      return { proof: 'unchecked', reason: failureOf(name, exit, 'without printing "s VERIFIED"').message };
    },
  };
}
