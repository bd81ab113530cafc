import { InputError } from '../../core/errors.ts';
import { counted, type Line, linesOf, quoted } from '../../core/lines.ts';
import type { Formula } from './dimacs.ts';

const MAX_VARIABLES = 20_000_000;
const MAX_CLAUSES = 50_000_000;
const MAX_FORMULAS = 100_000;

const [SPACE, MINUS, ZERO] = [32, 45, 48];

/** Extensions of DIMACS, by the first letter of a line that only they have. */
const EXTENSIONS: Readonly<Record<string, string>> = {
  a: 'quantifiers and assumptions',
  e: 'quantifiers',
  h: 'MaxSAT clauses',
  k: 'cardinality constraints',
  x: 'XOR clauses',
};

/** Reads DIMACS CNF. Each header starts a formula, and a line that starts with `%` ends one. */
export function readDimacs(text: string): Formula[] {
  const formulas: Formula[] = [];
  let open: FormulaReader | undefined;
  const close = (): void => {
    if (open) formulas.push(open.finish());
    open = undefined;
  };
  for (const line of linesOf(text)) {
    const first = line.text.trimStart()[0]?.toLowerCase();
    if (first === undefined || first === 'c' || first === '#') continue;
    if (first === '%') {
      close();
    } else if (first === 'p') {
      close();
      if (formulas.length === MAX_FORMULAS) {
        throw new InputError(`one file may hold at most ${counted(MAX_FORMULAS, 'formula')}`, {
          line: line.number,
        });
      }
      open = new FormulaReader(line);
    } else if (open) {
      open.readClauses(line);
    } else if (formulas.length === 0) {
      throw new InputError(`expected the header "p cnf VARIABLES CLAUSES", found ${quoted(line.text)}`, {
        line: line.number,
      });
    }
  }
  close();
  if (formulas.length === 0)
    throw new InputError('there is no formula: the header "p cnf VARIABLES CLAUSES" is missing');
  return formulas;
}

/** Holds a formula to its header, since a file that disagrees with it was likely cut short or misgenerated. */
class FormulaReader {
  readonly #headerLine: number;
  readonly #variables: number;
  readonly #declaredClauses: number;
  #literals = new Int32Array(64);
  #length = 0;
  #clauses = 0;

  constructor({ text, number: line }: Line) {
    const [, format = 'cnf'] = /^\s*p\s+([a-z]+)\s/i.exec(text) ?? [];
    if (format.toLowerCase() !== 'cnf') {
      throw new InputError(`the format ${quoted(format)} is not supported, only "p cnf"`, { line });
    }
    const header = /^\s*p\s+cnf\s+(\d+)\s+(\d+)(?:\s+[c#]\s.*|\s*)$/i.exec(text);
    if (!header)
      throw new InputError(`the header must be "p cnf VARIABLES CLAUSES", not ${quoted(text)}`, { line });
    this.#headerLine = line;
    this.#variables = Number(header[1]);
    this.#declaredClauses = Number(header[2]);
    if (this.#variables > MAX_VARIABLES || this.#declaredClauses > MAX_CLAUSES) {
      const limits = `${counted(MAX_VARIABLES, 'variable')} and ${counted(MAX_CLAUSES, 'clause')}`;
      throw new InputError(`${quoted(text.trim())} is beyond the limit of ${limits}`, { line });
    }
  }

  /** Scans characters, because this loop sees every literal of a large file. */
  readClauses({ text, number: line }: Line): void {
    for (let at = 0; at < text.length; at++) {
      if (text.charCodeAt(at) <= SPACE) continue;
      const start = at;
      const negative = text.charCodeAt(at) === MINUS;
      if (negative) at++;
      let variable = 0;
      for (; at < text.length && text.charCodeAt(at) > SPACE; at++) {
        const digit = text.charCodeAt(at) - ZERO;
        variable = digit >= 0 && digit <= 9 ? 10 * variable + digit : Number.NaN;
      }
      if (Number.isNaN(variable) || (negative && variable === 0)) {
        const token = text.slice(start, at);
        if (token === 'c' || token.startsWith('#')) return;
        const extension = start === 0 && /^[a-z](-?\d+)?$/.test(token) && EXTENSIONS[token[0]!];
        throw new InputError(
          extension
            ? `${extension} are not supported, only plain clauses`
            : `${quoted(token)} is not a literal`,
          { line },
        );
      }
      this.#add(negative ? -variable : variable, line);
    }
  }

  finish(): Formula {
    // The format lets the last clause go without its 0.
    if (this.#length > 0 && this.#literals[this.#length - 1] !== 0) this.#add(0, this.#headerLine);
    if (this.#clauses < this.#declaredClauses) {
      throw new InputError(
        `the header declares ${counted(this.#declaredClauses, 'clause')}, but the formula has ${this.#clauses}; is the file cut short, or a closing 0 missing?`,
        { line: this.#headerLine },
      );
    }
    return {
      variables: this.#variables,
      clauseCount: this.#clauses,
      literals: this.#literals.slice(0, this.#length),
    };
  }

  #add(literal: number, line: number): void {
    if (this.#clauses === this.#declaredClauses) {
      const remedy = literal === 0 ? 'remove this 0, or count it as an empty clause' : 'correct the header';
      throw new InputError(`the header declares only ${counted(this.#clauses, 'clause')}; ${remedy}`, {
        line,
      });
    }
    if (Math.abs(literal) > this.#variables) {
      throw new InputError(
        `the literal ${literal} is beyond the ${counted(this.#variables, 'variable')} of the header`,
        { line },
      );
    }
    if (this.#length === this.#literals.length) {
      const grown = new Int32Array(2 * this.#length);
      grown.set(this.#literals);
      this.#literals = grown;
    }
    this.#literals[this.#length++] = literal;
    if (literal === 0) this.#clauses++;
  }
}
