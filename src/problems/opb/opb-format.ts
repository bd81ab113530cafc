import { InputError } from '../../core/errors.ts';
import { counted, type Line, linesOf } from '../../core/lines.ts';
import { distinct } from '../../core/lists.ts';
import { largestOf, wholeNumber } from '../optimisation/numbers.ts';
import { type PbFormula, type Product, statementsOf } from './formula.ts';
import { readStatement, type Statement, type Token, tokensOf } from './statement.ts';

const MAX_VARIABLES = 5_000_000;
const MAX_TOKENS = 10_000_000;

const HEADER = /^\s*\*\s*#variable\s*=\s*(\d+)[\s,]*#constraint\s*=\s*(\d+)/i;
const COMMENT = /(?<=^|;)\s*[*#].*/s;
const NUMBERED = /^x[1-9]\d*$/i;

interface Header {
  readonly variables: number;
  readonly constraints: number;
  readonly line: number;
}

/** Reads OPB. The header is optional, but each one starts a formula. */
export function readOpb(text: string): PbFormula[] {
  const drafts: { header?: Header; statements: (Statement & { line: number })[] }[] = [];
  let pending: Token[] = [];
  let tokens = 0;
  for (const line of linesOf(text)) {
    const header = headerIn(line);
    if (header && pending.length > 0) break;
    if (header) drafts.push({ header, statements: [] });
    for (const token of tokensOf({ ...line, text: line.text.replace(COMMENT, '') })) {
      if (++tokens > MAX_TOKENS) {
        throw new InputError(`the file is beyond the limit of ${counted(MAX_TOKENS, 'word')}`, {
          line: line.number,
        });
      }
      pending.push(token);
      if (token.text !== ';') continue;
      if (drafts.length === 0) drafts.push({ statements: [] });
      drafts.at(-1)!.statements.push({ ...readStatement(pending), line: pending[0]!.number });
      pending = [];
    }
  }
  if (pending[0]) {
    const line = pending.at(-1)!.number;
    // A fault before the end, as in a file of another format, says more than the missing semicolon.
    readStatement([...pending, { text: ';', number: line }]);
    throw new InputError('the closing ";" is missing; is the file cut short?', { line });
  }
  if (drafts.length === 0) throw new InputError('there is no constraint and no objective');
  return drafts.map(({ header, statements }) => formulaOf(statements, header));
}

function headerIn(line: Line): Header | undefined {
  const [, variables, constraints] = HEADER.exec(line.text) ?? [];
  if (variables === undefined) return undefined;
  return {
    variables: wholeNumber(variables, 'the number of variables', [0, MAX_VARIABLES], line),
    constraints: Number(constraints),
    line: line.number,
  };
}

function formulaOf(
  statements: readonly (Statement & { line: number })[],
  header: Header | undefined,
): PbFormula {
  const [objective, second] = statements.filter((statement) => 'sense' in statement);
  if (second) throw new InputError('a second objective is not supported', { line: second.line });
  const constraints = statements.filter((statement) => 'relation' in statement);
  // Some writers count an equality as two constraints.
  const equalities = constraints.filter(({ relation }) => relation === '=').length;
  if (
    header &&
    header.constraints > constraints.length &&
    header.constraints !== constraints.length + equalities
  ) {
    throw new InputError(
      `the header declares ${counted(header.constraints, 'constraint')}, but the formula has ${constraints.length}; is the file cut short?`,
      { line: header.line },
    );
  }

  const literals = [...(objective ? [objective] : []), ...constraints].flatMap(({ sum }) =>
    sum.flatMap((product) => product.literals),
  );
  const used = distinct(literals.map(nameIn));
  const names = used.every((name) => NUMBERED.test(name)) ? undefined : used;
  const numbers = new Map(names?.map((name, index) => [name, index + 1]));
  const variableOf = (token: Token): number =>
    numbers.get(nameIn(token)) ??
    wholeNumber(nameIn(token).slice(1), 'the number of a variable', [1, MAX_VARIABLES], token);
  const numbered = ({ sum }: Statement): Product[] =>
    sum.map(({ coefficient, literals }) => ({
      coefficient,
      literals: literals.map((token) => (token.text.startsWith('~') ? -1 : 1) * variableOf(token)),
    }));
  return {
    variables: names?.length ?? Math.max(header?.variables ?? 0, largestOf(literals, variableOf)),
    names,
    objective: objective && { sense: objective.sense, sum: numbered(objective) },
    constraints: constraints.map((written) => ({
      sum: numbered(written),
      relation: written.relation,
      bound: written.bound,
    })),
  };
}

function nameIn({ text }: Token): string {
  return text.startsWith('~') ? text.slice(1).trim() : text;
}

export function headerOf({ variables, constraints }: PbFormula): string {
  return `* #variable= ${variables} #constraint= ${constraints.length}`;
}

export function writeOpb(formula: PbFormula, comments: readonly string[] = []): string {
  return `${[headerOf(formula), ...comments.map((comment) => `* ${comment}`), ...statementsOf(formula)].join('\n')}\n`;
}
