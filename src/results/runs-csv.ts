import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { InputError, messageOf } from '../core/errors.ts';
import { unknownName } from '../core/suggest.ts';
import { readText } from '../core/text.ts';
import { formatCsv, unguard } from './csv.ts';
import { FILES, inPieces, replaceFile } from './files.ts';
import { METRICS, RECORD_COLUMNS, type RunRecord, STATUSES } from './record.ts';

const NUMBER_COLUMNS: ReadonlySet<string> = new Set([
  'size',
  'shuffle',
  'repetition',
  'seed',
  'worker',
  ...METRICS,
]);
const REQUIRED_COLUMNS = ['instance', 'label', 'size', 'shuffle', 'repetition', 'status'] as const;

export function writeRuns(folder: string, records: readonly RunRecord[]): void {
  function* text(): Generator<string> {
    yield formatCsv<RunRecord>(RECORD_COLUMNS, []);
    yield* inPieces(records, (piece) => formatCsv(RECORD_COLUMNS, piece, { header: false }));
  }
  replaceFile(join(folder, FILES.runs), text());
}

/** Also reads the file as a spreadsheet saves it again. `check` may refuse a record with an `InputError`. */
export function readRuns(folder: string, check: (record: RunRecord) => void): RunRecord[] {
  const file = join(folder, FILES.runs);
  const text = readText(file);
  const records: RunRecord[] = [];
  let line = 1;
  try {
    parse<Record<string, string>>(text, {
      columns: (header: string[]) => header.map((name) => name.trim().toLowerCase()),
      delimiter: /[,;\t]/.exec(text)?.[0] ?? ',',
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      on_record(row, context) {
        line = context.lines;
        records.push(recordFrom(row));
        check(records.at(-1)!);
        return null;
      },
    });
  } catch (error) {
    throw new InputError(messageOf(error), { file, line: (error as { lines?: number }).lines ?? line });
  }
  return records;
}

function recordFrom(row: Readonly<Record<string, string>>): RunRecord {
  const missing = REQUIRED_COLUMNS.find((column) => !row[column]);
  if (missing) throw new InputError(`"${missing}" is missing`);
  const record = Object.fromEntries(
    RECORD_COLUMNS.map((column) => [column, fieldOf(column, row[column] ?? '')]),
  );
  if (!STATUSES.some((status) => status === record.status)) {
    throw new InputError(unknownName('status', String(record.status), STATUSES));
  }
  // The copy has a compact layout, which the object that was built key by key has not.
  return { ...record, counters: null } as unknown as RunRecord;
}

function fieldOf(column: string, field: string): string | number | boolean | null {
  if (field.trim() === '') return column === 'options' || column === 'params' ? '' : null;
  if (column === 'near_floor') return field.toLowerCase() === 'true';
  if (!NUMBER_COLUMNS.has(column)) return unguard(field);
  if (Number(field) >= 0) return Number(field);
  throw new InputError(`"${column}" holds "${field}", which is not a number like 12.5`);
}
