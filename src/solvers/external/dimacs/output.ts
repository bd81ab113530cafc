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

/** MiniSat's result file is `UNSAT`, `INDET`, or `SAT` and the literals. Glucose leaves out the `SAT`. */
export function readResultFile(pieces: Iterable<Buffer>, variables: number): Output {
  let model: ModelReader | undefined;
  for (const piece of pieces) {
    if (model) {
      model.read(piece);
      continue;
    }
    const head = piece.toString('latin1', 0, 64);
    const opening = /^\s*(?:SAT\b|(?=-?\d))/.exec(head);
    if (!opening) return { text: RESULT_WORDS.get(head.trim().split(/\s/)[0]!) ?? '', model: undefined };
    model = new ModelReader(variables);
    model.read(piece.subarray(opening[0].length));
  }
  model?.endWord();
  return { text: model ? 's SATISFIABLE' : '', model };
}

const RESULT_WORDS = new Map([
  ['UNSAT', 's UNSATISFIABLE'],
  ['INDET', 's INDETERMINATE'],
]);
