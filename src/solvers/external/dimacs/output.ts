// What a SAT solver printed, taken apart before any of it is believed.
import { Tail } from '../../../programs/tail.ts';
import { ModelReader } from './model-reader.ts';

const [NEWLINE, SPACE, LETTER_V] = [10, 32, 118];

export interface Output {
  /** Everything but the model. */
  readonly text: string;
  readonly model: ModelReader | undefined;
}

/** The competition format: the model is in lines that start with `v`. */
export function readCompetitionOutput(pieces: Iterable<Buffer>, variables: number): Output {
  const text = new Tail();
  let model: ModelReader | undefined;
  let line: 'not begun' | 'just v' | 'values' | 'text' = 'not begun';
  for (const piece of pieces) {
    const kept: Buffer[] = [];
    for (let start = 0; start < piece.length; ) {
      if (line === 'not begun' && piece[start] === LETTER_V) {
        line = 'just v';
        start++;
        continue;
      }
      if (line === 'just v' && piece[start]! > SPACE) kept.push(Buffer.of(LETTER_V));
      else if (line === 'just v') line = 'values';
      if (line !== 'values') line = 'text';
      const end = piece.indexOf(NEWLINE, start) + 1 || piece.length;
      if (line === 'values') {
        model ??= new ModelReader(variables);
        model.read(piece.subarray(start, end));
      } else {
        kept.push(piece.subarray(start, end));
      }
      if (piece[end - 1] === NEWLINE) line = 'not begun';
      start = end;
    }
    text.add(Buffer.concat(kept));
  }
  model?.endWord();
  return { text: text.text(), model };
}

const RESULT_WORDS = new Map([
  ['UNSAT', 's UNSATISFIABLE'],
  ['INDET', 's INDETERMINATE'],
]);

/**
 * MiniSat's result file is `UNSAT`, `INDET`, or `SAT` and the literals. Glucose leaves out the `SAT`, and
 * CaDiCaL's is in the competition format. `read` gives the file from its start.
 */
export function readResultFile(read: () => Iterable<Buffer>, variables: number): Output {
  const [first] = read();
  const head = first?.toString('latin1', 0, 64) ?? '';
  const text = RESULT_WORDS.get(head.trim().split(/\s/)[0]!);
  if (text) return { text, model: undefined };
  const opening = /^\s*(?:SAT\b|(?=-?\d))/.exec(head);
  if (!opening) return readCompetitionOutput(read(), variables);

  const model = new ModelReader(variables);
  let skipped = opening[0].length;
  for (const piece of read()) {
    model.read(piece.subarray(skipped));
    skipped = 0;
  }
  model.endWord();
  return { text: 's SATISFIABLE', model };
}
